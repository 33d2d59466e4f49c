#include "app/models/scene/Changes.h"

namespace springlab {

Changes::Scope::Scope(Changes* changes, Kind kind) : m_changes(changes)
{
    if (!changes || changes->m_depth++ > 0 || kind == Kind::Unrecorded)
        return;
    if (kind == Kind::Replacement)
        changes->interruptGesture();
    if (changes->m_gesture != Gesture::Recorded)
        emit changes->stepBeginning(kind);
    if (changes->m_gesture == Gesture::Begun)
        changes->m_gesture = Gesture::Recorded;
}

Changes::Scope::~Scope()
{
    if (m_changes && --m_changes->m_depth == 0)
        emit m_changes->made();
}

std::vector<Changes::Restorer> Changes::captureKept() const
{
    std::vector<Restorer> restorers;
    restorers.reserve(m_captures.size());
    for (const auto& capture : m_captures)
        restorers.push_back(capture());
    return restorers;
}

void Changes::interruptGesture()
{
    if (m_gesture != Gesture::None)
        emit interrupted();
    endGesture();
}

} // namespace springlab

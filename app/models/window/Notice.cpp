#include "app/models/window/Notice.h"

#include "app/models/text/Words.h"

namespace springlab {

Notice::Notice()
{
    m_expiry.setInterval(4000);
    connect(&m_expiry, &QTimer::timeout, this, &Notice::dismiss);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Notice::changed);
}

bool Notice::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Problem& problem) {
        warn(problem.text());
        return false;
    }
}

void Notice::show(LiveText text, bool isProblem)
{
    m_text = std::move(text);
    m_isProblem = isProblem;
    m_text && !isProblem ? m_expiry.start() : m_expiry.stop();
    emit changed();
}

} // namespace springlab

#pragma once

#include "physics/KeepGoing.h"

#include <QString>

#include <exception>
#include <functional>

namespace springlab {

/// Text that is worded each time it is shown, so that it follows a change of language.
using LiveText = std::function<QString()>;

/// Thrown with a message for the user that names the cause.
class Problem : public std::exception {
public:
    /// The values are the programs' exit statuses.
    enum class Kind { Failure = 1, BadInput = 2 };

    explicit Problem(LiveText text, Kind kind = Kind::BadInput) : m_text(std::move(text)), m_kind(kind) {}

    [[nodiscard]] const LiveText& text() const { return m_text; }
    [[nodiscard]] QString message() const { return m_text(); }
    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] const char* what() const noexcept override { return "springlab::Problem"; }

private:
    LiveText m_text;
    Kind m_kind;
};

/// Thrown to unwind work that the user has cancelled.
class Cancelled : public std::exception {};

/// Tells the progress, and throws `Cancelled` if the work is no longer wanted.
inline void checkIn(const KeepGoing& keepGoing, double fraction)
{
    if (keepGoing && !keepGoing(fraction))
        throw Cancelled();
}

} // namespace springlab

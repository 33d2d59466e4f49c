#pragma once

#include <QObject>

#include <functional>
#include <vector>

class QUndoCommand;

namespace springlab {

/// Whatever changes an experiment does so within a `Scope`, which tells undo and the rescue of unsaved work.
class Changes : public QObject {
    Q_OBJECT
public:
    enum class Kind {
        Edit,        // those of one gesture make one step
        Replacement, // a step of its own, which also ends a gesture
        Unrecorded,  // belongs to the step before
    };

    /// Of nested scopes, only the outermost counts. With no `changes` it does nothing.
    class Scope {
    public:
        Scope(Changes* changes, Kind kind);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        Changes* m_changes;
    };

    using Restorer = std::function<void()>;
    /// Puts a model's own state under undo: `capture` copies it, and returns what brings that copy back.
    void keep(std::function<Restorer()> capture) { m_captures.push_back(std::move(capture)); }
    [[nodiscard]] std::vector<Restorer> captureKept() const;

    /// A finger has come down on a slider or the stage.
    void beginGesture() { m_gesture = Gesture::Begun; }
    void endGesture() { m_gesture = Gesture::None; }
    /// Makes the finger let go.
    void interruptGesture();

signals:
    void stepBeginning(springlab::Changes::Kind kind);
    /// A step that leaves the experiment alone, and so undoes itself. The history takes it over.
    void stepMade(QUndoCommand* step);
    void made();
    void interrupted();

private:
    enum class Gesture { None, Begun, Recorded };

    std::vector<std::function<Restorer()>> m_captures;
    int m_depth = 0;
    Gesture m_gesture = Gesture::None;
};

} // namespace springlab

#pragma once

#include "tests/window/WindowRig.h"

namespace springlab {

/// Works the window with one finger, and counts the touches. Digits on the keypad do not count.
class Teacher {
public:
    explicit Teacher(QSize size = {1280, 720}, const QString& language = "en") : rig(size, language) {}

    WindowRig rig;
    int touches = 0;

    [[nodiscard]] const world::World& world() { return *rig.lab.run()->instant().world; }
    [[nodiscard]] const Instant& now() { return rig.lab.run()->instant(); }
    [[nodiscard]] Vec2 placeOf(int body) { return now().body(body).position; }
    [[nodiscard]] build::Stretch piece(int track, int piece)
    {
        return build::stretchesOf(world().tracks.at(track)).at(piece);
    }

    void tap(std::initializer_list<QString> names)
    {
        for (const QString& name : names) {
            ++touches;
            rig.click(name, Pointer::Finger);
        }
    }
    void tapAt(Vec2 place) { tapWindow(rig.onStage(place)); }
    void draw(Vec2 from, Vec2 to) { dragWindow(rig.onStage(from), rig.onStage(to)); }
    /// From the tray onto the stage.
    void carry(const QString& tool, Vec2 to)
    {
        dragWindow(WindowRig::boxOf(rig.item("tool-" + tool)).center(), rig.onStage(to));
    }

    /// Null unless the figure has it.
    [[nodiscard]] const Tag* tag(const QString& id)
    {
        std::ignore = rig.picture();
        const auto found = std::ranges::find(rig.stage().tags(), id, &Tag::id);
        return found == rig.stage().tags().end() ? nullptr : &*found;
    }
    void tapTag(const QString& id)
    {
        const Tag* found = tag(id);
        QVERIFY2(found, qPrintable(id));
        tapWindow(rig.stage().mapToScene(found->box.center()));
    }
    /// On the figure if it is there, and else on the card.
    void type(const QString& key, const QString& digits)
    {
        tag(key) ? tapTag(key) : tap({"card-" + key});
        for (const QChar digit : digits)
            rig.click(QString("key") + digit, Pointer::Finger);
        tap({"keyOk"});
        QVERIFY2(!rig.lab.notice()->isProblem(), qPrintable(rig.lab.notice()->text()));
    }
    void goTo(int landmark) { tap({"jump", "next" + QString::number(landmark)}); }
    /// Starts, and watches until it pauses by itself.
    void watch()
    {
        tap({"start"});
        rig.lab.pass(20, 0.05);
        rig.settle();
    }
    /// The value of a dimension that follows the motion, if the stage has it.
    [[nodiscard]] double live(world::Given::Kind kind)
    {
        for (const build::Measure& measure : rig.stage().scene().live) {
            if (measure.given.kind == kind)
                return measure.value;
        }
        return qQNaN();
    }

private:
    void tapWindow(QPointF point)
    {
        ++touches;
        rig.clickAt(point, Pointer::Finger);
        rig.settle();
    }
    void dragWindow(QPointF from, QPointF to)
    {
        ++touches;
        rig.drag(from, to, Pointer::Finger);
        rig.settle();
    }
};

} // namespace springlab

#pragma once

#include "app/models/Lab.h"

#include <QRegularExpression>
#include <QTest>

namespace springlab {

/// A lab whose clock moves only when a test moves it. Once one is made, any warning fails the test.
class QuietLab : public Lab {
public:
    /// With no language, it keeps the one that the settings or the system give.
    explicit QuietLab(const QString& language = "en", const QString& settingsFile = {}) : Lab(settingsFile)
    {
        // The offscreen platform remarks on each thing that only a real window manager can do.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        clock().blockSignals(true);
        task()->setPatience(std::chrono::hours(1)); // so that nothing depends on how fast the computer is
        if (!language.isEmpty())
            preferences()->useLanguage(language);
    }

    [[nodiscard]] QTimer& clock() { return *playback()->findChild<QTimer*>(); }
    [[nodiscard]] const Moment& now() { return run()->apparatus()->moment; }

    void openSetup(const Setup& setup)
    {
        Scenario scenario;
        scenario.setup = setup;
        open(scenario);
    }

    /// Lets frames pass until `seconds` of simulated time have, or the run pauses.
    void pass(double seconds, double frame = 1.0 / 60)
    {
        const double end = run()->time() + seconds;
        while (playback()->playing() && run()->time() < end - 1e-12)
            playback()->elapse(std::min(frame, (end - run()->time()) / playback()->speed()));
    }

    /// Starts, lets `seconds` pass and pauses.
    void playFor(double seconds, double frame = 1.0 / 60)
    {
        playback()->play();
        pass(seconds, frame);
        playback()->pause();
    }
};

} // namespace springlab

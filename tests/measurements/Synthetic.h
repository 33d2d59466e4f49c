#pragma once

// Records with a known truth. They come from the accurate solver or a closed form, never from the fit's own
// curves.

#include "physics/Sampler.h"
#include "physics/fit/Fit.h"

#include <QByteArray>

#include <algorithm>
#include <numbers>
#include <random>

namespace springlab::synthetic {

/// The standard distributions differ between libraries, and these do not.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    double between(double low, double high)
    {
        return low + (high - low) * (static_cast<double>(m_engine()) + 0.5) / 0x1p32;
    }
    double spreadOver(double low, double high) { return std::exp(between(std::log(low), std::log(high))); }
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(between(0, 1)));
        return radius * std::cos(between(0, 2 * std::numbers::pi));
    }

private:
    std::mt19937 m_engine;
};

struct Camera {
    std::size_t frames = 361;
    double interval = 1.0 / 30; // s
    double noise = 0.002;       // m
    Vec2 anchor{0.4, 0.9};
    double ySign = 1;
};

/// Let go from rest, `stretch` beyond the hanging length and `angle` from the vertical.
inline Setup released(Setup setup, double angle, double stretch)
{
    setup.position = (hangingLength(setup) + stretch) * Vec2{std::sin(angle), -std::cos(angle)};
    return setup;
}

inline Setup classroomSpring(double angle = 0.3, double stretch = 0.07)
{
    Setup setup;
    setup.mass = 0.2;
    setup.stiffness = 12;
    setup.restLength = 0.3;
    setup.drag = 0.02;
    return released(setup, angle, stretch);
}

inline TimeSeries filmed(const Setup& setup, const Camera& camera = {}, unsigned seed = 1)
{
    Dice dice(seed);
    Sampler sampler(setup, camera.interval);
    TimeSeries record{{}, {{}, {}}};
    while (record.size() < camera.frames) {
        const Moment moment = sampler.next().value();
        record.times.push_back(moment.time);
        record.channels[0].push_back(camera.anchor.x + moment.state.position.x +
                                     camera.noise * dice.normal());
        record.channels[1].push_back(camera.anchor.y + camera.ySign * moment.state.position.y +
                                     camera.noise * dice.normal());
    }
    return record;
}

struct Wave {
    double period = 0.9; // s
    double decay = 0.1;  // 1/s
    double amplitude = 0.05;
    double phase = 0;

    [[nodiscard]] double stiffnessPerMass() const
    {
        return std::pow(2 * std::numbers::pi / period, 2) + decay * decay;
    }
};

inline TimeSeries sensed(const Wave& wave, const Camera& camera = {}, unsigned seed = 1)
{
    Dice dice(seed);
    TimeSeries record{{}, {{}}};
    while (record.size() < camera.frames) {
        const double time = camera.interval * static_cast<double>(record.size());
        const double phase = 2 * std::numbers::pi * time / wave.period + wave.phase;
        record.times.push_back(time);
        record.channels[0].push_back(0.3 + wave.amplitude * std::exp(-wave.decay * time) * std::cos(phase) +
                                     camera.noise * dice.normal());
    }
    return record;
}

/// A ball of 1 kg on a string, let go from rest. Its channels are x and y from the anchor, with no noise.
inline TimeSeries swung(double length, double angle, double decay, std::size_t frames, double interval)
{
    Setup setup;
    setup.mass = 1;
    setup.springLaw = SpringLaw::String;
    setup.restLength = length;
    setup.drag = 2 * decay;
    return filmed(released(setup, angle, 0), {frames, interval, 0, {}, 1});
}

/// The columns that `row` makes of each point's time and channels, with noise added.
template <typename Row>
TimeSeries derived(const TimeSeries& record, double noise, Row row)
{
    Dice dice(7);
    TimeSeries result{record.times, {}};
    for (std::size_t i = 0; i < record.size(); ++i) {
        const std::vector<double> values =
            row(record.times[i], Vec2{record.channels.front()[i], record.channels.back()[i]});
        result.channels.resize(values.size());
        for (std::size_t channel = 0; channel < values.size(); ++channel)
            result.channels[channel].push_back(values[channel] + noise * dice.normal());
    }
    return result;
}

inline QByteArray asCsv(const QByteArray& header, const TimeSeries& record, double timeScale = 1,
                        double scale = 1)
{
    QByteArray text = header + '\n';
    for (std::size_t i = 0; i < record.size(); ++i) {
        text += QByteArray::number(timeScale * record.times[i], 'f', 5);
        for (const auto& channel : record.channels)
            text += ',' + QByteArray::number(scale * channel[i], 'f', 5);
        text += '\n';
    }
    return text;
}

/// How often the truth lies within two standard errors.
struct Coverage {
    int tried = 0;
    int determined = 0;
    int within = 0;
    double worst = 0; // standard errors

    void add(const std::optional<Estimate>& estimate, double truth)
    {
        ++tried;
        if (!estimate)
            return;
        const double miss = std::abs(estimate->value - truth) / estimate->error;
        ++determined;
        within += miss <= 2 ? 1 : 0;
        worst = std::max(worst, miss);
    }
};

struct CoverageStudy {
    Coverage stiffness;
    Coverage restLength;
    Coverage drag;
    Coverage wavePeriod;
    Coverage waveStiffness;
    Coverage waveDecay;
};

/// A spring that a class might hang up: the bounce is 1.2 to 5 times as quick as the swing.
inline Setup randomSpring(Dice& dice)
{
    Setup setup;
    setup.mass = 1;
    setup.restLength = dice.spreadOver(0.2, 1.5);
    setup.stiffness = setup.gravity / setup.restLength * (std::pow(dice.spreadOver(1.2, 5), 2) - 1);
    setup.drag = dice.between(0.02, 0.2);
    const double angle = dice.between(0.1, 0.8);
    return released(setup, angle, dice.between(0.03, 0.2) * hangingLength(setup));
}

inline CoverageStudy studyCoverage(unsigned records)
{
    CoverageStudy study;
    for (unsigned seed = 0; seed < records; ++seed) {
        Dice dice(seed);
        const Setup setup = randomSpring(dice);
        Camera camera;
        camera.ySign = seed % 2 == 0 ? 1 : -1;
        const MotionFit fit = fitPendulum(filmed(setup, camera, ~seed), setup.gravity).value();
        study.stiffness.add(fit.stiffnessPerMass, setup.stiffness);
        study.restLength.add(fit.restLength, setup.restLength);
        study.drag.add(fit.decay, setup.drag / 2);

        const Wave wave{dice.spreadOver(0.3, 3), dice.between(0.01, 0.3), dice.between(0.02, 0.1),
                        dice.between(0, 6)};
        const MotionFit waveFit = fitOscillator(sensed(wave, camera, seed + 0x40000000)).value();
        study.wavePeriod.add(waveFit.period, wave.period);
        study.waveStiffness.add(waveFit.stiffnessPerMass, wave.stiffnessPerMass());
        study.waveDecay.add(waveFit.decay, wave.decay);
    }
    return study;
}

} // namespace springlab::synthetic

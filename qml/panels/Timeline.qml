import QtQuick
import SpringLab
import SpringLab.Models

LabSlider {
    required property Lab lab

    objectName: "timeline"
    // As a fraction, so that the knob keeps still while the run grows.
    value: (lab.run.time - lab.run.startTime) / Math.max(lab.run.endTime - lab.run.startTime, 1e-9)
    Accessible.name: qsTr("Timeline")
    onPressedChanged: lab.playback.pause()
    onMoved: lab.playback.seek(lab.run.startTime + value * (lab.run.endTime - lab.run.startTime))
    onNudged: direction => lab.playback.step(direction)
}

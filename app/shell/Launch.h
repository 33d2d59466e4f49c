#pragma once

namespace springlab {

/// Runs the app, and returns its exit status.
int launch(int argc, char** argv);

} // namespace springlab

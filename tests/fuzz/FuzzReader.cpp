#include "tests/fuzz/Promises.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
#if defined(SPRINGLAB_FUZZ_LESSON)
    const bool holds = springlab::lessonReaderHolds(bytes);
#elif defined(SPRINGLAB_FUZZ_SCENARIO)
    const bool holds = springlab::scenarioReaderHolds(bytes);
#else
    const bool holds = springlab::measurementReaderHolds(bytes, springlab::fewestFitPoints + 2);
#endif
    if (!holds)
        std::abort();
    return 0;
}

#include "app/shell/ParentConsole.h"

#ifdef _WIN32
#include <cstdio>
#include <io.h>
#include <windows.h>

static bool leadsNowhere(std::FILE* stream)
{
    return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
}
#endif

namespace springlab {

bool errorsAreSeen()
{
#ifdef _WIN32
    return !leadsNowhere(stderr);
#else
    return true;
#endif
}

void attachParentConsole()
{
#ifdef _WIN32
    const bool noOutput = leadsNowhere(stdout);
    const bool noErrors = leadsNowhere(stderr);
    if (!(noOutput || noErrors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    std::FILE* reopened = nullptr;
    if (noOutput)
        freopen_s(&reopened, "CONOUT$", "w", stdout);
    if (noErrors)
        freopen_s(&reopened, "CONOUT$", "w", stderr);
#endif
}

} // namespace springlab

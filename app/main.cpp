#include "app/shell/Launch.h"
#include "app/shell/ParentConsole.h"

int main(int argc, char** argv)
{
    springlab::attachParentConsole();
    return springlab::launch(argc, argv);
}

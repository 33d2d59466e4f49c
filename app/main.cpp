#include "app/shell/Launch.h"

int main(int argc, char** argv)
{
    return springlab::launch(argc, argv);
}

/* Starts MPI, and then starts it again in the library that the argument names. */
#include <dlfcn.h>

#include "check.h"

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    void *library = dlopen(argv[1], RTLD_NOW | RTLD_DEEPBIND);
    CHECK(library);
    int (*init)(int *, char ***) = dlsym(library, "PMPI_Init");
    CHECK(init && init != PMPI_Init);
    init(NULL, NULL);
    puts("both run");
    return MPI_Finalize();
}

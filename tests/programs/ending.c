/* Rank 1 prints without flushing and ends in the way that the argument names, while the others wait for it. */
#include "check.h"
#include <signal.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const char *way = argv[1];
    if (!strcmp(way, "before-init") && !strcmp(getenv("PMI_RANK"), "1")) {
        puts("last words");
        return 0;
    }
    MPI_Init(&argc, &argv);
    int rank = rank_in(MPI_COMM_WORLD);
    if (!strcmp(way, "after-finalize")) {
        MPI_Finalize();
        if (rank == 1)
            return 7;
        usleep(400000);
        puts("results saved");
        return 0;
    }
    /* So that there are connections to lose. */
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 1) {
        puts("last words");
        if (!strcmp(way, "abort"))
            abort();
        if (!strcmp(way, "_exit"))
            _exit(3);
        if (!strcmp(way, "segfault"))
            raise(SIGSEGV);
        if (!strcmp(way, "MPI_Abort"))
            MPI_Abort(MPI_COMM_WORLD, 256);
        return 0;
    }
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    return 0;
}

/* Spawns two copies of itself, which report their argument. */
#include "check.h"

int main(int argc, char **argv)
{
    MPI_Comm others;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&others);
    if (others == MPI_COMM_NULL) {
        char *arguments[] = {"a b=c", NULL};
        MPI_Comm_spawn(argv[0], arguments, 2, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &others, MPI_ERRCODES_IGNORE);
    } else if (rank_in(MPI_COMM_WORLD) == 0) {
        printf("%d children got '%s'\n", size_of(MPI_COMM_WORLD), argv[1]);
    }
    MPI_Barrier(others);
    MPI_Comm_disconnect(&others);
    return MPI_Finalize();
}

/* Rank 0 prints the size of the world, checked by a sum, and the library that is running. */
#include "check.h"

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    int one = 1, ranks, length;
    MPI_Allreduce(&one, &ranks, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    CHECK_EQ(ranks, size_of(MPI_COMM_WORLD));
    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    MPI_Get_library_version(library, &length);
    if (rank_in(MPI_COMM_WORLD) == 0)
        printf("%d ranks of %.5s\n", ranks, library);
    return MPI_Finalize();
}

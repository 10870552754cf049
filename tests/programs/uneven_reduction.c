/* The root of a reduction gives more elements than the other rank, or with an argument fewer. */
#include "check.h"

int main(int argc, char **argv)
{
    int ones[] = {1, 1, 1, 1}, sums[4];
    MPI_Init(NULL, NULL);
    int is_root = rank_in(MPI_COMM_WORLD) == 0;
    MPI_Reduce(ones, sums, is_root == (argc == 1) ? 4 : 2, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
    return MPI_Finalize();
}

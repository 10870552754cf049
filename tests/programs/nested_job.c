/* Each rank runs the command in the argument while it is inside MPI. */
#include "check.h"

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    CHECK_EQ(system(argv[1]), 0);
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Finalize();
}

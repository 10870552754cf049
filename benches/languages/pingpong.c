/* The C half of pingpong.f90. */
#include <mpi.h>

void rally_in_c(int rank, int trips)
{
    double value = 0;
    for (int trip = 0; trip < trips; trip++) {
        if (rank == 0)
            MPI_Send(&value, 1, MPI_DOUBLE_PRECISION, 1, 0, MPI_COMM_WORLD);
        MPI_Recv(&value, 1, MPI_DOUBLE_PRECISION, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (rank == 1)
            MPI_Send(&value, 1, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_WORLD);
    }
}

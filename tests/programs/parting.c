/* Every rank but the last enters MPI_Finalize with a long send that the last has yet to ask for. */
#include <unistd.h>

#include "check.h"

int main(void)
{
    static int data[50000];
    MPI_Init(NULL, NULL);
    int rank = rank_in(MPI_COMM_WORLD), last = size_of(MPI_COMM_WORLD) - 1;
    if (rank < last) {
        MPI_Request request;
        data[LENGTH(data) - 1] = rank;
        MPI_Isend(data, LENGTH(data), MPI_INT, last, 0, MPI_COMM_WORLD, &request);
        MPI_Request_free(&request);
    } else {
        usleep(100000);
        for (int from = last - 1; from >= 0; from--) {
            MPI_Recv(data, LENGTH(data), MPI_INT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            CHECK_EQ(data[LENGTH(data) - 1], from);
        }
    }
    return MPI_Finalize();
}

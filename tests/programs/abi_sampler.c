/* Uses a little of each part of an ABI, then says which library it ran on, and with how many ranks. */
#include "check.h"

int main(int argc, char **argv)
{
    char version[MPI_MAX_LIBRARY_VERSION_STRING];
    MPI_Comm comm;
    MPI_Request request;
    MPI_Status status;
    int length, value;
    MPI_Init(&argc, &argv);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    int me = rank_in(comm), size = size_of(comm), sum = me;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(sum, size * (size - 1) / 2);
    MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &request);
    MPI_Send(&me, 1, MPI_INT, (me + 1) % size, 9, comm);
    MPI_Wait(&request, &status);
    MPI_Get_count(&status, MPI_BYTE, &length);
    CHECK(status.MPI_SOURCE == value && status.MPI_TAG == 9 && length == sizeof value);
    MPI_Comm_free(&comm);
    CHECK(comm == MPI_COMM_NULL && request == MPI_REQUEST_NULL);
    MPI_Get_library_version(version, &length);
    if (me == 0)
        printf("%d ranks on %.5s\n", size, version);
    return MPI_Finalize();
}

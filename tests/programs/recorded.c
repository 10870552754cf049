/* Jobs for --profile and --trace, with known numbers of calls, bytes and messages. The argument chooses one. */
#include <unistd.h>

#include "check.h"

enum { LARGE = 1 << 20, BURST = 6000 };
static char out[LARGE], in[2][LARGE];

/* Each rank sends 8 + BURST messages to the next, in every way that a message can meet its receive. */
static void messages(void)
{
    MPI_Comm comm;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank_in(MPI_COMM_WORLD), &comm);
    int size = size_of(comm), next = (rank_in(comm) + 1) % size, last = (rank_in(comm) + size - 1) % size;
    MPI_Request requests[4];
    MPI_Status statuses[4];

    /* The short message is complete before the long one that it follows. */
    MPI_Irecv(in[0], LARGE, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &requests[0]);
    MPI_Irecv(in[1], LARGE, MPI_BYTE, last, 1, comm, &requests[1]);
    MPI_Barrier(comm);
    MPI_Isend(out, LARGE, MPI_BYTE, next, 1, comm, &requests[2]);
    MPI_Isend(out, 3, MPI_BYTE, next, 1, comm, &requests[3]);
    MPI_Waitall(4, requests, statuses);

    MPI_Message message;
    MPI_Send(out, 40000, MPI_BYTE, next, 2, comm);
    MPI_Mprobe(last, 2, comm, &message, statuses);
    MPI_Mrecv(in[0], LARGE, MPI_BYTE, &message, statuses);
    MPI_Sendrecv(out, 5, MPI_BYTE, next, 3, in[0], 5, MPI_BYTE, last, 3, comm, statuses);
    MPI_Send(out, 1, MPI_BYTE, MPI_PROC_NULL, 0, comm);

    MPI_Recv_init(in[0], 20000, MPI_BYTE, last, 4, comm, &requests[0]);
    MPI_Ssend_init(out, 20000, MPI_BYTE, next, 4, comm, &requests[1]);
    MPI_Precv_init(in[1], 1, 7, MPI_BYTE, last, 5, comm, MPI_INFO_NULL, &requests[2]);
    MPI_Psend_init(out, 1, 7, MPI_BYTE, next, 5, comm, MPI_INFO_NULL, &requests[3]);
    for (int round = 0; round < 2; round++) {
        MPI_Startall(4, requests);
        MPI_Pready(0, requests[3]);
        for (int done = 0; !done;)
            MPI_Testall(4, requests, &done, statuses);
    }

    /* Enough events for several reports. */
    static MPI_Request burst[BURST];
    for (int i = 0; i < BURST; i++)
        MPI_Irecv(in[0] + 16 * i, 16, MPI_BYTE, last, 6, comm, &burst[i]);
    for (int i = 0; i < BURST; i++)
        MPI_Send(out, i % 16, MPI_BYTE, next, 6, comm);
    for (int i = 0; i < BURST; i++)
        MPI_Wait(&burst[i], statuses);
}

static void laggard(void)
{
    double sums[4] = {0};
    for (int round = 0; round < 3; round++) {
        if (rank_in(MPI_COMM_WORLD) == 2)
            usleep(500000);
        MPI_Allreduce(MPI_IN_PLACE, sums, 4, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    }
    MPI_Win window;
    MPI_Win_create(in[0], 64, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    MPI_Put(sums, 1, MPI_DOUBLE, rank_in(MPI_COMM_WORLD), 0, 1, MPI_DOUBLE, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
}

static void deadlock(void)
{
    int other = 1 - rank_in(MPI_COMM_WORLD);
    MPI_Send(out, 1, MPI_BYTE, other, 7, MPI_COMM_WORLD);
    MPI_Recv(in[0], 1, MPI_BYTE, other, 8, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    (!strcmp(argv[1], "messages") ? messages : !strcmp(argv[1], "laggard") ? laggard : deadlock)();
    return MPI_Finalize();
}

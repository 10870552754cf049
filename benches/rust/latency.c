/* The C twin of latency.rs. */
#include <mpi.h>
#include <stdio.h>

#define WORLD MPI_COMM_WORLD
enum { WINDOW = 64, BATCHES = 25 };

static int leads, peer;
static double value, values[WINDOW];

static void pingpong(void)
{
    if (leads)
        MPI_Send(&value, 1, MPI_DOUBLE, peer, 0, WORLD);
    MPI_Recv(&value, 1, MPI_DOUBLE, peer, 0, WORLD, MPI_STATUS_IGNORE);
    if (!leads)
        MPI_Send(&value, 1, MPI_DOUBLE, peer, 0, WORLD);
}

static void stream(void)
{
    MPI_Request requests[WINDOW];
    MPI_Status statuses[WINDOW];
    for (int i = 0; i < WINDOW; i++)
        if (leads)
            MPI_Isend(values + i, 1, MPI_DOUBLE, peer, 0, WORLD, requests + i);
        else
            MPI_Irecv(values + i, 1, MPI_DOUBLE, peer, 0, WORLD, requests + i);
    MPI_Waitall(WINDOW, requests, statuses);
    if (leads)
        MPI_Recv(&value, 1, MPI_DOUBLE, peer, 1, WORLD, MPI_STATUS_IGNORE);
    else
        MPI_Send(&value, 1, MPI_DOUBLE, peer, 1, WORLD);
}

static void allreduce(void)
{
    MPI_Allreduce(&value, values, 1, MPI_DOUBLE, MPI_MAX, WORLD);
    value = values[0];
}

static void measure(const char *name, int turns, int messages, void (*turn)(void))
{
    double best = 1e9;
    for (int batch = 0; batch < BATCHES; batch++) {
        MPI_Barrier(WORLD);
        double start = MPI_Wtime();
        for (int i = 0; i < turns; i++)
            turn();
        double seconds = MPI_Wtime() - start;
        best = seconds < best ? seconds : best;
    }
    if (leads)
        printf("%s %.1f\n", name, best * 1e9 / (turns * messages));
}

int main(void)
{
    int rank;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(WORLD, &rank);
    leads = rank == 0, peer = 1 - rank;
    measure("pingpong", 5000, 2, pingpong);
    measure("stream", 500, WINDOW, stream);
    measure("allreduce", 5000, 1, allreduce);
    return MPI_Finalize();
}

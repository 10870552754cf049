/* Bounds on the memory and the CPU time that a rank takes. Rank 0 prints the greatest figure of any rank. */
#include <time.h>

#include "process.h"
#include "scenes.h"

#define WORLD MPI_COMM_WORLD

static int rank, size;

static void bound(const char *what, long ours, long limit)
{
    long greatest;
    MPI_Allreduce(&ours, &greatest, 1, MPI_LONG, MPI_MAX, WORLD);
    if (rank == 0) {
        printf("%s: %ld\n", what, greatest);
        CHECK_AT_MOST(greatest, limit);
    }
}

/* The program's own buffers are gone before it measures. */
static void all_to_all(void)
{
    const int blocks[] = {1, 256, 16384};
    for (int i = 0; i < LENGTH(blocks); i++) {
        int words = blocks[i];
        size_t bytes = sizeof(int) * words * size;
        int *out = fresh_pages(bytes), *in = fresh_pages(bytes);
        for (int to = 0; to < size; to++)
            out[(to + 1) * words - 1] = rank * size + to;
        MPI_Alltoall(out, words, MPI_INT, in, words, MPI_INT, WORLD);
        for (int from = 0; from < size; from++)
            CHECK_EQ(in[(from + 1) * words - 1], from * size + rank);
        munmap(out, bytes);
        munmap(in, bytes);
        MPI_Barrier(WORLD);
        bound("KiB of proportional set", figure("/proc/self/smaps_rollup", "Pss:"), 4 << 10);
    }
}

/* A gigabyte in a million messages, to a rank that at first looks for something else. */
static void flood(void)
{
    int message[256] = {0}, each = 1000000 / (size - 1), found;
    for (double start = MPI_Wtime(); rank == 0 && MPI_Wtime() < start + 1; usleep(100))
        MPI_Iprobe(MPI_ANY_SOURCE, 1, WORLD, &found, MPI_STATUS_IGNORE);
    for (int i = 0; i < each; i++) {
        for (int from = 1; rank == 0 && from < size; from++) {
            MPI_Recv(message, LENGTH(message), MPI_INT, from, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK_EQ(message[0], i);
        }
        message[0] = i;
        if (rank > 0)
            MPI_Send(message, LENGTH(message), MPI_INT, 0, 0, WORLD);
    }
    bound("KiB at the peak", figure("/proc/self/status", "VmHWM:"), 100 << 10);
}

/* Many at a time, so that the ranks need not take turns a million times on a busy machine. */
static void make_and_free(int total)
{
    MPI_Comm comms[100];
    MPI_Request requests[LENGTH(comms)];
    MPI_Status statuses[LENGTH(comms)];
    for (int made = 0; made < total; made += LENGTH(comms)) {
        MPI_Comm_dup(WORLD, &comms[0]);
        for (int i = 1; i < LENGTH(comms); i++)
            MPI_Comm_idup(WORLD, &comms[i], &requests[i]);
        MPI_Waitall(LENGTH(comms) - 1, requests + 1, statuses);
        MPI_Barrier(comms[made / LENGTH(comms) % LENGTH(comms)]);
        for (int i = 0; i < LENGTH(comms); i++)
            MPI_Comm_free(&comms[i]);
    }
}

static void communicators(void)
{
    make_and_free(20000);
    long before = figure("/proc/self/status", "RssAnon:");
    make_and_free(1000000);
    bound("KiB of growth", figure("/proc/self/status", "RssAnon:") - before, 1 << 10);
}

/* Each wait is short enough that a rank with a core to itself spins through it, for 600 ms in all. */
static void short_waits(void)
{
    clock_t before = clock();
    for (int i = 0; i < 400; i++) {
        if (rank == 0)
            usleep(1500);
        MPI_Barrier(WORLD);
    }
    bound("ms of CPU time", (clock() - before) * 1000 / CLOCKS_PER_SEC, 200);
}

/* Each rank fills its part and reads its neighbour's. */
static void shared_window(void)
{
    MPI_Aint bytes = (128 << 20) / size;
    int next = (rank + 1) % size, unit;
    char *part;
    MPI_Win window;
    MPI_Win_allocate_shared(bytes, 1, MPI_INFO_NULL, WORLD, &part, &window);
    MPI_Win_fence(0, window);
    memset(part, rank + 1, bytes);
    MPI_Win_fence(0, window);
    MPI_Win_shared_query(window, next, &bytes, &unit, &part);
    CHECK_EQ(bytes * size, 128 << 20);
    for (MPI_Aint at = bytes - 1; at >= 0; at -= 4096)
        CHECK_EQ(part[at], next + 1);
    MPI_Win_free(&window);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    rank = rank_in(WORLD);
    size = size_of(WORLD);
    PLAY(argv[1], SCENE(all_to_all), SCENE(flood), SCENE(communicators), SCENE(short_waits), SCENE(shared_window));
    return MPI_Finalize();
}

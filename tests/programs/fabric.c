/* What RDMA makes delicate. The first argument names the trial, and every byte that moves is checked. */
#define _GNU_SOURCE
#include "check.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { KIB = 1024, LARGE = 50000 };

static int rank, size, number;

static void fill(int *data, int count, int key)
{
    for (int i = 0; i < count; i++)
        data[i] = key + i;
}

static void verify(const int *data, int count, int key, int step)
{
    for (int i = 0; i < count; i++)
        if (data[i] != key + i * step)
            CHECK_EQ(data[i], key + i * step);
}

/* Either side of each size at which a transport or a collective changes its ways, up to `number` KiB. */
static void sweep(void)
{
    const int thresholds[] = {104,      256,      KIB,      2 * KIB,   4 * KIB,   8 * KIB,   16 * KIB,  32 * KIB,
                              48 * KIB, 64 * KIB, 128 * KIB, 256 * KIB, 512 * KIB, 4096 * KIB};
    int *mine = malloc(number * KIB + 4), *result = malloc(number * KIB + 4), key = 0;
    for (int i = 0; i < LENGTH(thresholds) && thresholds[i] <= number * KIB; i++)
        for (int count = thresholds[i] / 4; count <= thresholds[i] / 4 + 1; count++, key++) {
            int root = key % size, sum = key * size + size * (size - 1) / 2;
            fill(mine, count, key + rank);
            MPI_Allreduce(mine, result, count, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
            verify(result, count, sum, size);
            memset(result, 0, count * sizeof *result);
            MPI_Reduce(mine, result, count, MPI_INT, MPI_SUM, root, MPI_COMM_WORLD);
            verify(result, rank == root ? count : 0, sum, size);
            MPI_Bcast(mine, count, MPI_INT, root, MPI_COMM_WORLD);
            verify(mine, count, key + root, 1);
        }
}

static void trade(int *out, int *in, int count, int distance)
{
    int to = (rank + distance) % size, from = (rank + size - distance) % size;
    fill(out, count, rank + number);
    MPI_Sendrecv(out, count, MPI_INT, to, 0, in, count, MPI_INT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    verify(in, count, from + number, 1);
}

/* Point to point, because MPI_Alltoall need not connect every pair. */
static void all_to_all(void)
{
    int *in = calloc(size, sizeof *in);
    MPI_Request *requests = malloc(2 * size * sizeof *requests);
    for (int peer = 0; peer < size; peer++) {
        MPI_Irecv(&in[peer], 1, MPI_INT, peer, 0, MPI_COMM_WORLD, &requests[2 * peer]);
        MPI_Isend(&rank, 1, MPI_INT, peer, 0, MPI_COMM_WORLD, &requests[2 * peer + 1]);
    }
    for (int i = 0; i < 2 * size; i++)
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
    verify(in, size, 0, 1);
}

/* New pages at the old addresses, each time. */
static void remap(void)
{
    int *data = NULL;
    for (number = 0; number < 4; number++) {
        int flags = MAP_PRIVATE | MAP_ANONYMOUS | (data ? MAP_FIXED : 0);
        data = mmap(data, 2 * LARGE * sizeof *data, PROT_READ | PROT_WRITE, flags, -1, 0);
        trade(data, data + LARGE, LARGE, 1);
    }
}

/* More reads at once than a send queue holds. */
static void crowd(void)
{
    enum { MESSAGES = 80, COUNT = 16 * KIB + 1 };
    static int data[MESSAGES][COUNT];
    MPI_Request requests[MESSAGES];
    MPI_Barrier(MPI_COMM_WORLD);
    for (int i = 0; i < MESSAGES && rank == 0; i++) {
        fill(data[i], COUNT, i);
        MPI_Isend(data[i], COUNT, MPI_INT, 1, 0, MPI_COMM_WORLD, &requests[i]);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    for (int i = 0; i < MESSAGES && rank == 1; i++)
        MPI_Irecv(data[i], COUNT, MPI_INT, 0, 0, MPI_COMM_WORLD, &requests[i]);
    for (int i = 0; i < MESSAGES; i++) {
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
        verify(data[i], COUNT, i, 1);
    }
}

/* Large puts and gets, among small accesses that must keep their order with them. */
static void window(void)
{
    static int cells[LARGE], out[LARGE], in[LARGE];
    int to = (rank + 1) % size, from = (rank + size - 1) % size, last;
    MPI_Win win;
    MPI_Win_create(cells, sizeof cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    for (int round = 0; round < 3; round++) {
        fill(out, LARGE, rank + round);
        MPI_Win_fence(0, win);
        MPI_Put(out, LARGE, MPI_INT, to, 0, LARGE, MPI_INT, win);
        MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
        verify(cells, LARGE, from + round, 1);
        MPI_Win_lock(MPI_LOCK_SHARED, to, 0, win);
        MPI_Get(in, LARGE, MPI_INT, to, 0, LARGE, MPI_INT, win);
        MPI_Get(&last, 1, MPI_INT, to, LARGE - 1, 1, MPI_INT, win);
        MPI_Win_unlock(to, win);
        verify(in, LARGE, rank + round, 1);
        CHECK_EQ(last, in[LARGE - 1]);
    }
    MPI_Win_free(&win);
}

/* Rank 0 is stopped while the others send more than its receive queue holds. */
static void stopped(void)
{
    int pid = getpid(), data[200];
    all_to_all();
    MPI_Bcast(&pid, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 1 && fork() == 0) {
        sleep(number);
        _exit(kill(pid, SIGCONT));
    }
    if (rank == 0)
        raise(SIGSTOP);
    for (int i = 0; i < 60; i++)
        for (int from = 1; from < size; from++) {
            fill(data, LENGTH(data), rank == from ? i : -1);
            if (rank == from)
                MPI_Send(data, LENGTH(data), MPI_INT, 0, 0, MPI_COMM_WORLD);
            if (rank == 0)
                MPI_Recv(data, LENGTH(data), MPI_INT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            verify(data, rank == 0 ? LENGTH(data) : 0, i, 1);
        }
}

/* Rank 1 stays outside MPI until rank 0 has sent to it and put into its window. Then it waits, asleep, for rank 0. */
static void absent(void)
{
    static int message[LARGE], cells[LARGE];
    int pid = getpid(), caught;
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGUSR1);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    MPI_Win win;
    MPI_Win_create(cells, sizeof cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Bcast(&pid, 1, MPI_INT, 1, MPI_COMM_WORLD);
    if (rank == 0) {
        fill(message, LARGE, 7);
        MPI_Ssend(message, LARGE, MPI_INT, 1, 0, MPI_COMM_WORLD);
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, win);
        MPI_Put(message, LARGE, MPI_INT, 1, 0, LARGE, MPI_INT, win);
        MPI_Win_unlock(1, win);
        CHECK_EQ(kill(pid, SIGUSR1), 0);
        usleep(500000);
    } else {
        MPI_Request request;
        MPI_Irecv(message, LARGE, MPI_INT, 0, 0, MPI_COMM_WORLD, &request);
        CHECK_EQ(sigwait(&awaited, &caught), 0);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_Win_free(&win);
    verify(message, LARGE, 7, 1);
    verify(cells, rank == 1 ? LARGE : 0, 7, 1);
}

/* A hundred messages each way, of `number` bytes. */
static void count(void)
{
    int *out = malloc(number), *in = malloc(number);
    for (int i = 0; i < 100; i++)
        trade(out, in, number / 4, 1);
}

/* In the midst of transfers, rank 1 is killed or takes the port down. */
static void disaster(void)
{
    static int out[LARGE], in[LARGE];
    for (int round = 0;; round++) {
        trade(out, in, LARGE, 1);
        if (rank == 1 && round == 2)
            CHECK_EQ(number ? raise(number) : system("ip link set dummy0 down"), 0);
    }
}

int main(int argc, char **argv)
{
    const struct {
        const char *name;
        void (*run)(void);
    } trials[] = {{"sweep", sweep},   {"all-to-all", all_to_all}, {"remap", remap}, {"crowd", crowd},
                  {"window", window}, {"stopped", stopped},       {"count", count}, {"disaster", disaster},
                  {"absent", absent}};
    int found = 0;
    MPI_Init(&argc, &argv);
    rank = rank_in(MPI_COMM_WORLD);
    size = size_of(MPI_COMM_WORLD);
    number = argc > 2 ? atoi(argv[2]) : 0;
    while (strcmp(argv[1], trials[found].name) != 0)
        CHECK(++found < LENGTH(trials));
    trials[found].run();
    return MPI_Finalize();
}

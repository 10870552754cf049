/*
 * Every rank exchanges checked messages of many sizes with every other, and rank 0 prints the size of the world and
 * how many ranks share its memory. Nothing of MPI's may be left afterwards but what the launcher gave.
 *
 * With `flood`, `idle` or `freeze` two ranks instead keep talking, keep waiting, or one stops for a long while.
 */
#define _GNU_SOURCE
#include "process.h"

static int rank, size;

static void exchange(int distance, int words)
{
    int to = (rank + distance) % size, from = (rank + size - distance) % size;
    int *out = malloc((words + 1) * sizeof *out), *in = calloc(words + 1, sizeof *in);
    for (int i = 0; i < words; i++)
        out[i] = i * size + rank;
    MPI_Sendrecv(out, words, MPI_INT, to, 0, in, words, MPI_INT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < words; i++)
        CHECK_EQ(in[i], i * size + from);
    free(out);
    free(in);
}

/* The last frames of a burst must arrive although their sender has left MPI until they have. */
static void burst_then_compute(void)
{
    enum { FRAMES = 40 };
    expect_recall();
    int pid = getpid();
    for (int i = 0; i < FRAMES; i++)
        rank == 0 ? MPI_Send(&pid, 1, MPI_INT, 1, 0, MPI_COMM_WORLD)
                  : MPI_Recv(&pid, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    rank == 0 ? stay_away() : recall(pid);
}

/* Rank 1 is stopped while rank 0 has more for it than the sockets hold. */
static void freeze(void)
{
    static char bytes[60 << 10];
    pid_t parent = getpid();
    if (rank == 1 && fork() == 0) {
        sleep(27);
        _exit(kill(parent, SIGCONT));
    }
    if (rank == 1)
        raise(SIGSTOP);
    for (int i = 0; i < 500; i++)
        rank == 0 ? MPI_Send(bytes, sizeof bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD)
                  : MPI_Recv(bytes, sizeof bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
    const char *then = argc > 1 ? argv[1] : "";
    const int sizes[] = {0, 1, 1000, 4097, 16385, 300000};
    int descriptors = entries("/proc/self/fd");
    MPI_Init(&argc, &argv);
    rank = rank_in(MPI_COMM_WORLD);
    size = size_of(MPI_COMM_WORLD);
    for (int i = 0; i < (size > 16 ? 2 : LENGTH(sizes)); i++)
        for (int distance = 0; distance < size; distance++)
            exchange(distance, sizes[i]);
    MPI_Comm host;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    int sharers = size_of(host), *all = malloc(size * sizeof *all);
    MPI_Gather(&sharers, 1, MPI_INT, all, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 0) {
        printf("%d ranks, sharing", size);
        for (int i = 0; i < size; i++)
            printf(" %d", all[i]);
        puts(".");
        fflush(stdout);
    }
    while (strcmp(then, "flood") == 0)
        exchange(1, 1000);
    if (strcmp(then, "idle") == 0)
        pause();
    if (strcmp(then, "freeze") == 0)
        freeze();
    for (int i = 0; i < 5 && strcmp(then, "burst") == 0; i++)
        burst_then_compute();
    MPI_Finalize();
    /* A joined thread leaves /proc a moment later. */
    for (int tries = 0; tries < 5000 && entries("/proc/self/task") > 1; tries++)
        usleep(1000);
    CHECK_EQ(entries("/proc/self/task"), 1);
    CHECK(getenv("PMIX_NAMESPACE") || entries("/proc/self/fd") <= descriptors + 1);
    return 0;
}

/* Operations that must complete although the rank that began them is busy with something else. */
#include <pthread.h>

#include "process.h"
#include "scenes.h"

#define WORLD MPI_COMM_WORLD

static int rank, size, out[1 << 21], in[LENGTH(out)];

static void start(int level)
{
    int provided;
    expect_recall();
    MPI_Init_thread(NULL, NULL, level, &provided);
    CHECK(provided >= level);
    rank = rank_in(WORLD);
    size = size_of(WORLD);
    for (int i = 0; i < LENGTH(out); i++)
        out[i] = i + rank;
}

static void check_words(int words, int sender)
{
    for (int i = 0; i < words; i++)
        CHECK_EQ(in[i], i + sender);
}

/* Each rank in turn stays out of MPI until all the others have their result. */
static void collective(void)
{
    start(MPI_THREAD_SINGLE);
    for (int absent = 0; absent < size; absent++) {
        MPI_Comm present;
        MPI_Comm_split(WORLD, rank == absent, 0, &present);
        int pid = pid_of(absent);
        for (int words = 1; words <= 1 << 18; words <<= 9) {
            MPI_Request request;
            MPI_Iallreduce(out, in, words, MPI_INT, MPI_SUM, WORLD, &request);
            if (rank == absent)
                stay_away();
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            for (int i = 0; i < words; i++)
                CHECK_EQ(in[i], i * size + size * (size - 1) / 2);
            MPI_Barrier(present);
            if (rank == (absent + 1) % size)
                recall(pid);
        }
        MPI_Comm_free(&present);
    }
}

static void *swap(void *comm)
{
    MPI_Sendrecv(out, 1 << 18, MPI_INT, 1 - rank, 0, in, 1 << 18, MPI_INT, 1 - rank, 0, *(MPI_Comm *)comm,
                 MPI_STATUS_IGNORE);
    check_words(1 << 18, 1 - rank);
    return NULL;
}

static void freed_communicator(void)
{
    start(MPI_THREAD_MULTIPLE);
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    if (rank == 0) {
        pthread_t thread;
        MPI_Comm same = comm;
        CHECK_EQ(pthread_create(&thread, NULL, swap, &same), 0);
        /* Rank 1 has seen the thread's message, so the thread is inside its call. */
        MPI_Barrier(WORLD);
        MPI_Comm_free(&comm);
        MPI_Barrier(WORLD);
        pthread_join(thread, NULL);
    } else {
        MPI_Probe(0, 0, comm, MPI_STATUS_IGNORE);
        MPI_Barrier(WORLD);
        MPI_Barrier(WORLD);
        swap(&comm);
        MPI_Comm_free(&comm);
    }
}

/* Rank 1 wants the message behind more than the budget holds, and talks to rank 2 while it looks for it. */
static void over_budget(void)
{
    enum { MESSAGES = 40000, WORDS = 250 };
    int found = 0;
    start(MPI_THREAD_SINGLE);
    if (rank == 0) {
        for (int i = 0; i < MESSAGES; i++)
            MPI_Send(out + i, WORDS, MPI_INT, 1, 1, WORLD);
        MPI_Send(NULL, 0, MPI_INT, 1, 2, WORLD);
    } else if (rank == 1) {
        for (; !found; usleep(100000)) {
            MPI_Iprobe(0, 2, WORLD, &found, MPI_STATUS_IGNORE);
            MPI_Send(&found, 1, MPI_INT, 2, 0, WORLD);
        }
        MPI_Recv(NULL, 0, MPI_INT, 0, 2, WORLD, MPI_STATUS_IGNORE);
        for (int i = 0; i < MESSAGES; i++) {
            MPI_Recv(in, WORDS, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
            check_words(WORDS, i);
        }
    } else {
        while (!found)
            MPI_Recv(&found, 1, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    }
}

/* The receiver is in MPI_Finalize before the message is sent. */
static void freed_requests(void)
{
    MPI_Request request;
    start(MPI_THREAD_SINGLE);
    MPI_Barrier(WORLD);
    if (rank == 0) {
        usleep(100000);
        MPI_Isend(out, LENGTH(out), MPI_INT, 1, 0, WORLD, &request);
    } else {
        MPI_Irecv(in, LENGTH(in), MPI_INT, 0, 0, WORLD, &request);
    }
    MPI_Request_free(&request);
    MPI_Finalize();
    check_words(rank == 1 ? LENGTH(in) : 0, 0);
}

static void *listen_for_the_end(void *unused)
{
    MPI_Recv(NULL, 0, MPI_INT, 1, 2, WORLD, MPI_STATUS_IGNORE);
    return unused;
}

/* Rank 0's listener falls asleep before there is a backlog, and is then its only thread in MPI. */
static void listener(void)
{
    enum { MESSAGES = 100, WORDS = 15000, ROUNDS = 20 };
    start(MPI_THREAD_MULTIPLE);
    int pid = pid_of(0), peer = pid_of(1);
    for (int round = 0; round < ROUNDS && rank == 0; round++) {
        pthread_t thread;
        MPI_Request requests[MESSAGES];
        MPI_Status statuses[MESSAGES];
        CHECK_EQ(pthread_create(&thread, NULL, listen_for_the_end, NULL), 0);
        usleep(10000);
        for (int i = 0; i < MESSAGES; i++)
            MPI_Isend(out + i, WORDS, MPI_INT, 1, 1, WORLD, &requests[i]);
        recall(peer);
        stay_away();
        MPI_Waitall(MESSAGES, requests, statuses);
        pthread_join(thread, NULL);
    }
    int prompt_rounds = 0;
    for (int round = 0; round < ROUNDS && rank == 1; round++) {
        stay_away();
        double began = MPI_Wtime();
        for (int i = 0; i < MESSAGES; i++) {
            MPI_Recv(in, WORDS, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
            CHECK_EQ(in[WORDS - 1], WORDS - 1 + i);
        }
        prompt_rounds += MPI_Wtime() - began < 0.15;
        recall(pid);
        MPI_Send(NULL, 0, MPI_INT, 0, 2, WORLD);
    }
    /* A listener that is never woken still sends when its sleep of 250 ms runs out, which makes every round slow. */
    CHECK(rank == 0 || prompt_rounds >= ROUNDS / 4);
}

int main(int argc, char **argv)
{
    PLAY(argv[1], SCENE(collective), SCENE(freed_communicator), SCENE(over_budget), SCENE(freed_requests),
         SCENE(listener));
    int has_finalized;
    MPI_Finalized(&has_finalized);
    return has_finalized ? 0 : MPI_Finalize();
}

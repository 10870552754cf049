/* Jobs that hang, and jobs that only seem to. The argument names which. */
#define _GNU_SOURCE
#include "check.h"

#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Longer than it takes to prove a deadlock. */
#ifndef LONG_SECONDS
#define LONG_SECONDS 4
#endif

static int rank, size, value;

static void take(int from, int tag)
{
    MPI_Recv(&value, 1, MPI_INT, from, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE); /* the call site */
}

static void give(int to, int tag)
{
    int sent = 0;
    MPI_Send(&sent, 1, MPI_INT, to, tag, MPI_COMM_WORLD);
}

static void ring(void)
{
    printf("last words");
    take((rank + 1) % size, 3);
}

static void wrong_tag(void)
{
    if (rank == 0)
        give(1, 7);
    else
        take(0, 8);
}

static void wrong_communicator(void)
{
    MPI_Comm backwards;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &backwards);
    MPI_Comm_set_name(backwards, "backwards");
    if (rank == 0)
        give(1, 7);
    else
        MPI_Probe(1, 7, backwards, MPI_STATUS_IGNORE);
}

static void large_sends(void)
{
    static char bytes[1 << 20];
    MPI_Request request;
    MPI_Isend(bytes, sizeof bytes, MPI_BYTE, rank ^ 1, 5, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void absent_from_collective(void)
{
    if (rank > 0)
        MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    else
        take(1, 0);
}

static void computes(void)
{
    for (double end = MPI_Wtime() + LONG_SECONDS; rank == 0 && MPI_Wtime() < end;)
        continue;
    rank == 0 ? give(1, 0) : take(0, 0);
}

static void sleeps(void)
{
    sleep(rank == 0 ? LONG_SECONDS : 0);
    rank == 0 ? give(1, 0) : take(0, 0);
}

static void sleeps_for_ever(void)
{
    puts("started");
    fflush(stdout);
    rank == 0 ? (void)pause() : take(0, 0);
}

/* Rank 1 is stopped after it has said that it is stalled, with rank 0's message yet to come. */
static void stopped(void)
{
    if (rank == 0) {
        sleep(3);
        give(1, 0);
        take(1, 0);
        return;
    }
    pid_t parent = getpid(), child = fork();
    if (child == 0) {
        sleep(2);
        kill(parent, SIGSTOP);
        sleep(1 + LONG_SECONDS);
        _exit(kill(parent, SIGCONT));
    }
    take(0, 0);
    give(0, 0);
    CHECK_EQ(waitpid(child, NULL, 0), child);
}

static void *send_late(void *unused)
{
    sleep(LONG_SECONDS);
    give(rank ^ 1, 0);
    return unused;
}

static void late_thread(void)
{
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, send_late, NULL), 0);
    take(rank ^ 1, 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
}

static void *take_in_vain(void *unused)
{
    take(rank ^ 1, 1);
    return unused;
}

static void blocked_threads(void)
{
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, take_in_vain, NULL), 0);
    take(rank ^ 1, 0);
}

static void polls(void)
{
    MPI_Request request;
    MPI_Irecv(&value, 1, MPI_INT, rank ^ 1, 0, MPI_COMM_WORLD, &request);
    int done = 0;
    for (double end = MPI_Wtime() + LONG_SECONDS; rank == 0 && MPI_Wtime() < end; usleep(100))
        MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    if (rank == 0)
        give(1, 0);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank == 1)
        give(0, 0);
}

static void give_up(int signal_number)
{
    _exit(signal_number == SIGALRM ? 77 : 1);
}

static void awaits_alarm(void)
{
    if (rank == 0) {
        signal(SIGALRM, give_up);
        alarm(LONG_SECONDS);
    }
    take(rank ^ 1, 0);
}

/* Every sender is past its share of the budget before rank 0 receives anything. */
static void over_budget(void)
{
    static char bytes[32 << 10];
    int each = (100 << 20) / (int)sizeof bytes / (size - 1);
    for (int i = 0; rank > 0 && i < each; i++)
        MPI_Send(bytes, sizeof bytes, MPI_BYTE, 0, 1, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int i = 0; rank == 0 && i < each * (size - 1); i++)
        MPI_Recv(bytes, sizeof bytes, MPI_BYTE, MPI_ANY_SOURCE, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
#define CASE(function, level) {#function, function, MPI_THREAD_##level}
    const struct {
        const char *name;
        void (*run)(void);
        int level;
    } cases[] = {
        CASE(ring, SINGLE), CASE(wrong_tag, SINGLE), CASE(wrong_communicator, SINGLE), CASE(large_sends, SINGLE),
        CASE(absent_from_collective, SINGLE), CASE(computes, SINGLE), CASE(sleeps, SINGLE), CASE(stopped, SINGLE),
        CASE(sleeps_for_ever, SINGLE), CASE(late_thread, MULTIPLE), CASE(blocked_threads, MULTIPLE),
        CASE(polls, SINGLE), CASE(awaits_alarm, SINGLE), CASE(over_budget, SINGLE),
    };
    for (int i = 0, provided; i < LENGTH(cases); i++) {
        if (strcmp(argv[1], cases[i].name) == 0) {
            MPI_Init_thread(&argc, &argv, cases[i].level, &provided);
            rank = rank_in(MPI_COMM_WORLD);
            size = size_of(MPI_COMM_WORLD);
            cases[i].run();
            return MPI_Finalize();
        }
    }
    return 2;
}

/* MPI is a guest in the program's process: its descriptors stay out of children, and signals stay the program's. */
#include <sys/wait.h>

#include "process.h"
#include "scenes.h"

static int descriptors_of_a_child(void)
{
    int count;
    FILE *child = popen("ls /proc/self/fd | wc -l", "r");
    CHECK_EQ(fscanf(child, "%d", &count), 1);
    CHECK_EQ(pclose(child), 0);
    return count;
}

/* Sends a short and a long message round the ring, and calls `meanwhile` with all of them pending. */
static void exchange(void (*meanwhile)(void))
{
    static int out[1 << 19], in[LENGTH(out)], round;
    int rank = rank_in(MPI_COMM_WORLD), size = size_of(MPI_COMM_WORLD);
    int to = (rank + 1) % size, from = (rank + size - 1) % size;
    MPI_Request requests[4];
    MPI_Status statuses[4];
    round++;
    for (int i = 0; i < LENGTH(out); i++)
        out[i] = i + rank + round;
    MPI_Irecv(in, 1, MPI_INT, from, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Isend(out + 1, LENGTH(out) - 1, MPI_INT, to, 1, MPI_COMM_WORLD, &requests[1]);
    meanwhile();
    MPI_Irecv(in + 1, LENGTH(in) - 1, MPI_INT, from, 1, MPI_COMM_WORLD, &requests[2]);
    MPI_Isend(out, 1, MPI_INT, to, 0, MPI_COMM_WORLD, &requests[3]);
    meanwhile();
    MPI_Waitall(4, requests, statuses);
    for (int i = 0; i < LENGTH(in); i++)
        CHECK_EQ(in[i], i + from + round);
}

static int callers_descriptors;

static void start_children(void)
{
    CHECK_EQ(descriptors_of_a_child(), callers_descriptors);
    CHECK_EQ(WEXITSTATUS(system("exit 7")), 7);
}

static void children(void)
{
    /* Until MPI_Init, the launcher's two sockets pass to children, so that a script can start the real program. */
    callers_descriptors = descriptors_of_a_child() - 2;
    MPI_Init(NULL, NULL);
    for (int i = 0; i < 3; i++)
        exchange(start_children);
    MPI_Finalize();
    start_children();
}

typedef struct {
    struct sigaction actions[NSIG];
    sigset_t mask;
} Signals;

static Signals original;

static void look_at(Signals *signals)
{
    memset(signals, 0, sizeof *signals);
    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &signals->actions[number]);
    sigprocmask(SIG_BLOCK, NULL, &signals->mask);
}

/* A crash that the program does not handle gets a backtrace from us. */
static int is_unhandled_crash(int number)
{
    int is_crash = number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE || number == SIGABRT;
    return is_crash && original.actions[number].sa_handler == SIG_DFL;
}

static void compare_signals(void)
{
    Signals now;
    look_at(&now);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction *is = &now.actions[number], *was = &original.actions[number];
        int is_same = is->sa_handler == was->sa_handler && is->sa_flags == was->sa_flags;
        int changed_signal = is_same || is_unhandled_crash(number) ? 0 : number;
        CHECK_EQ(changed_signal, 0);
        CHECK_EQ(sigismember(&now.mask, number), sigismember(&original.mask, number));
    }
}

static void default_signals(void)
{
    look_at(&original);
    MPI_Init(NULL, NULL);
    compare_signals();
    exchange(compare_signals);
    MPI_Barrier(MPI_COMM_WORLD);
    compare_signals();
    MPI_Finalize();
    compare_signals();
}

static void leave(int number)
{
    _exit(128 + number);
}

static void own_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        sigaction(number, &(struct sigaction){.sa_handler = leave}, NULL);
    signal(SIGHUP, SIG_IGN);
    expect_recall();
    default_signals();
}

int main(int argc, char **argv)
{
    PLAY(argv[1], SCENE(children), SCENE(default_signals), SCENE(own_signals));
    return 0;
}

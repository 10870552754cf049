/* The last rank dies in the way that the argument names, while the others wait for it. */
#define _GNU_SOURCE
#include "check.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int *volatile nowhere;

static void scribble(void)
{
    *nowhere = 1; /* the fault */
}

static int recurse(int depth)
{
    volatile char frame[1024] = {0};
    return nowhere ? depth : recurse(depth + 1) + frame[0];
}

static void own_handler(int signal_number)
{
    _exit(signal_number == SIGSEGV ? 55 : 1);
}

int main(int argc, char **argv)
{
    const char *how = argv[1];
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (strcmp(how, "handled") == 0)
        signal(SIGSEGV, own_handler);
    MPI_Init(&argc, &argv);
    if (rank_in(MPI_COMM_WORLD) == size_of(MPI_COMM_WORLD) - 1) {
        if (strcmp(how, "child") == 0) {
            int status;
            if (fork() == 0)
                scribble();
            CHECK(wait(&status) > 0 && WTERMSIG(status) == SIGSEGV);
        } else if (strcmp(how, "overflow") == 0) {
            recurse(0);
        } else if (strcmp(how, "abort") == 0) {
            abort();
        } else if (strcmp(how, "mpi_abort") == 0) {
            MPI_Abort(MPI_COMM_WORLD, 9);
        } else if (strcmp(how, "exit") == 0) {
            exit(0);
        } else {
            scribble();
        }
    }
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    CHECK(signal(SIGSEGV, SIG_DFL) == SIG_DFL);
    return 0;
}

/* A timer stops the rank again and again inside MPI_Finalize, at places that change with argv[1], now and then for
 * long enough that the background thread makes a visit. Nothing of the library may be left afterwards. */
#include <signal.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

static unsigned seed;
static volatile sig_atomic_t halts_left = 12;

static void halt(int signal)
{
    if (signal) nanosleep(&(struct timespec){.tv_nsec = rand_r(&seed) % 8 ? 200000 : 25000000}, NULL);
    if (halts_left-- > 0) setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 1 + rand_r(&seed) % 60}, NULL);
}

static int threads(void)
{
    struct stat tasks;
    CHECK_EQ(stat("/proc/self/task", &tasks), 0);
    return (int)tasks.st_nlink - 2;
}

int main(int argc, char **argv)
{
    int sum;
    MPI_Init(&argc, &argv);
    int rank = rank_in(MPI_COMM_WORLD);
    seed = 100 * atoi(argv[1]) + rank;
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = halt}, NULL);
    halt(0);
    CHECK_EQ(MPI_Finalize(), MPI_SUCCESS);
    /* The kernel lists a thread for a moment after it has been joined. */
    for (int wait = 0; wait < 5000 && threads() > 1; wait++) usleep(1000);
    CHECK_EQ(threads(), 1);
    return 0;
}

/* What a rank can learn about its own process, and a way to keep it out of MPI until a peer has got something done. */
#ifndef PROCESS_H
#define PROCESS_H

#include <dirent.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

#define CHECK_AT_MOST(actual, limit) check_at_most(actual, limit, #actual, __FILE__, __LINE__)

static inline void check_at_most(long actual, long limit, const char *what, const char *file, int line)
{
    if (actual > limit) {
        fprintf(stderr, "%s:%d: %s is %ld, more than %ld\n", file, line, what, actual, limit);
        exit(1);
    }
}

static inline int entries(const char *folder)
{
    int count = 0;
    DIR *listing = opendir(folder);
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

/* The number on the line of a file in /proc that starts with `label`. */
static inline long figure(const char *path, const char *label)
{
    char line[256];
    FILE *file = fopen(path, "r");
    do
        CHECK(fgets(line, sizeof line, file));
    while (strncmp(line, label, strlen(label)) != 0);
    fclose(file);
    return atol(line + strlen(label));
}

/* Zeroed memory that costs nothing until it is written, and that munmap gives back at once. */
static inline void *fresh_pages(size_t bytes)
{
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

/* Comes before a peer learns our pid, and before the program starts threads. */
static inline sigset_t expect_recall(void)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGUSR1);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    return awaited;
}

/* To MPI this is a computation, and it lasts until a peer calls `recall`. */
static inline void stay_away(void)
{
    sigset_t awaited = expect_recall();
    int caught;
    CHECK_EQ(sigwait(&awaited, &caught), 0);
}

static inline void recall(int pid)
{
    CHECK_EQ(kill(pid, SIGUSR1), 0);
}

/* Collective over the world. */
static inline int pid_of(int rank)
{
    int pid = getpid();
    MPI_Bcast(&pid, 1, MPI_INT, rank, MPI_COMM_WORLD);
    return pid;
}

#endif

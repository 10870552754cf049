/*
 * Two ranks talk although seccomp refuses a system call.
 *
 * refusals membarrier|process_vm_readv start|midway 0|1|both thread|background
 *
 * The last argument says who takes over from the main thread: a thread of the program's, or background progress.
 */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "process.h"

enum { LONGEST = 1 << 18 };

static int rank;

static void refuse(int call)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {LENGTH(rules), rules};
    CHECK_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L), 0);
    CHECK_EQ(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter), 0);
    CHECK(syscall(call, 0L, 0L, 0L, 0L, 0L, 0L) == -1 && errno == EPERM);
}

/* Each rank adds one to every word and sends it back. */
static void rally(int tag, int words, int strokes)
{
    int *ball = calloc(words, sizeof *ball);
    for (int stroke = 0; stroke < strokes; stroke++) {
        if (stroke % 2 != rank) {
            MPI_Recv(ball, words, MPI_INT, 1 - rank, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            for (int i = 0; i < words; i++)
                CHECK_EQ(ball[i], i + stroke);
            continue;
        }
        for (int i = 0; i < words; i++)
            ball[i] = i + stroke;
        /* Long enough for the peer to fall asleep. */
        if (stroke % 251 == 1)
            usleep(3000);
        MPI_Send(ball, words, MPI_INT, 1 - rank, tag, MPI_COMM_WORLD);
    }
    free(ball);
}

/* It ends with enough small messages for a lone thread to get the fast path. */
static void *rallies(void *tag)
{
    for (int words = LONGEST; words > 1; words /= 8)
        rally((long)tag, words, 4);
    rally((long)tag, 1, 1200);
    return NULL;
}

/* A strided message, which its receiver cannot fetch alone. */
static void send_from_away(int sender)
{
    static int data[2 * LONGEST];
    int pid = pid_of(sender);
    if (rank != sender) {
        MPI_Recv(data, LONGEST, MPI_INT, sender, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        for (int i = 0; i < LONGEST; i++)
            CHECK_EQ(data[i], 2 * i + sender);
        recall(pid);
        return;
    }
    MPI_Datatype every_other;
    MPI_Request request;
    MPI_Type_vector(LONGEST, 1, 2, MPI_INT, &every_other);
    MPI_Type_commit(&every_other);
    for (int i = 0; i < LENGTH(data); i++)
        data[i] = i + sender;
    MPI_Isend(data, 1, every_other, 1 - rank, 0, MPI_COMM_WORLD, &request);
    stay_away();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Type_free(&every_other);
}

int main(int argc, char **argv)
{
    CHECK_EQ(argc, 5);
    int call = strcmp(argv[1], "membarrier") == 0 ? SYS_membarrier : SYS_process_vm_readv;
    int is_midway = strcmp(argv[2], "midway") == 0, has_thread = strcmp(argv[4], "thread") == 0, provided;
    int is_refused = strcmp(argv[3], "both") == 0 || strcmp(argv[3], getenv("PMI_RANK")) == 0;
    expect_recall();
    if (is_refused && !is_midway)
        refuse(call);
    MPI_Init_thread(NULL, NULL, has_thread ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    rank = rank_in(MPI_COMM_WORLD);
    rallies(NULL);
    if (is_refused && is_midway)
        refuse(call);
    if (has_thread) {
        pthread_t thread;
        CHECK_EQ(pthread_create(&thread, NULL, rallies, (void *)1), 0);
        rallies(NULL);
        pthread_join(thread, NULL);
    } else {
        send_from_away(0);
        send_from_away(1);
        rallies(NULL);
    }
    return MPI_Finalize();
}

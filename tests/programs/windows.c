/* One-sided communication: each kind of synchronisation and access, on each kind of window. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
enum { CELLS = 100000, ROUNDS = 50 };
enum flavor { CREATED, CREATED_ON_ALLOC_MEM, ALLOCATED, DYNAMIC, FLAVORS };

static int rank, size, left, right;
static long *memory, data[CELLS], fetched[CELLS];
static MPI_Aint *bases; /* where each rank's memory starts; displacements are in bytes */
static MPI_Win win;

static MPI_Aint cell(int target, long index) { return bases[target] + index * sizeof(long); }

static void fence(void)
{
    MPI_Datatype every_other;
    MPI_Type_vector(CELLS / 2, 1, 2, MPI_LONG, &every_other);
    MPI_Type_commit(&every_other);
    MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    MPI_Put(data, CELLS, MPI_LONG, right, cell(right, 0), CELLS, MPI_LONG, win);
    MPI_Put(data, 1, MPI_LONG, MPI_PROC_NULL, 0, 1, MPI_LONG, win);
    MPI_Win_fence(0, win);
    for (int target = 0; target < size; target++)
        MPI_Accumulate(data, 1, every_other, target, cell(target, 1), 1, every_other, MPI_SUM, win);
    MPI_Win_fence(0, win);
    MPI_Get(fetched, CELLS / 2, MPI_LONG, right, cell(right, 1), 1, every_other, win);
    MPI_Type_free(&every_other);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    for (long i = 0; i < CELLS; i += 2) {
        CHECK_EQ(memory[i], i + left);
        CHECK_EQ(fetched[i / 2], i + 1 + rank + size * i + size * (size - 1) / 2);
    }
}

static void post_and_start(void)
{
    MPI_Group all, origin, target;
    MPI_Win_get_group(win, &all);
    MPI_Group_incl(all, 1, &left, &origin);
    MPI_Group_incl(all, 1, &right, &target);
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Win_post(origin, 0, win);
        MPI_Win_start(target, 0, win);
        MPI_Put(&data[round], 1, MPI_LONG, right, cell(right, 0), 1, MPI_LONG, win);
        MPI_Win_complete(win);
        if (round % 2) MPI_Win_wait(win);
        else for (int done = 0; !done;) MPI_Win_test(win, &done);
        CHECK_EQ(memory[0], round + left);
    }
}

/* Three counters on rank 0: under the lock, by fetch-and-add, and by compare-and-swap. */
static void counters(void)
{
    long seen, next, found, one = 1;
    MPI_Request request;
    memory[0] = memory[1] = memory[2] = 0;
    MPI_Barrier(WORLD);
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
        MPI_Rget(&seen, 1, MPI_LONG, 0, cell(0, 0), 1, MPI_LONG, win, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        next = seen + 1;
        MPI_Put(&next, 1, MPI_LONG, 0, cell(0, 0), 1, MPI_LONG, win);
        MPI_Win_unlock(0, win);

        MPI_Win_lock_all(0, win);
        MPI_Fetch_and_op(&one, &seen, MPI_LONG, 0, cell(0, 1), MPI_SUM, win);
        MPI_Fetch_and_op(NULL, &found, MPI_LONG, 0, cell(0, 2), MPI_NO_OP, win);
        MPI_Win_flush_local_all(win);
        do {
            seen = found, next = found + 1;
            MPI_Compare_and_swap(&next, &seen, &found, MPI_LONG, 0, cell(0, 2), win);
            MPI_Win_flush(0, win);
        } while (found != seen);
        MPI_Win_unlock_all(win);
    }
    MPI_Barrier(WORLD);
    for (int i = 0; i < 3 && rank == 0; i++) CHECK_EQ(memory[i], size * ROUNDS);
}

/* Rank 0 makes no call until the last rank's access has landed. */
static void while_the_target_computes(void)
{
    long mark = -1;
    MPI_Barrier(WORLD);
    if (rank == size - 1) {
        MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
        MPI_Put(&mark, 1, MPI_LONG, 0, cell(0, 0), 1, MPI_LONG, win);
        MPI_Win_unlock(0, win);
    }
    while (rank == 0 && *(volatile long *)memory != mark) {}
    MPI_Barrier(WORLD);
}

static void mistakes(enum flavor flavor)
{
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Put(data, 1, MPI_LONG, 0, cell(0, 0), 1, MPI_LONG, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_unlock(0, win), MPI_ERR_RMA_SYNC);
    MPI_Win_lock(MPI_LOCK_SHARED, right, 0, win);
    CHECK_CLASS(MPI_Win_free(&win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Put(data, 1, MPI_LONG, size, 0, 1, MPI_LONG, win), MPI_ERR_RANK);
    int at_once = MPI_Put(data, 2, MPI_LONG, right, cell(right, CELLS - 1), 2, MPI_LONG, win);
    int later = MPI_Win_unlock(right, win);
    CHECK_CLASS(flavor == DYNAMIC ? later : at_once, MPI_ERR_RMA_RANGE);
}

static void use(enum flavor flavor)
{
    static long own[CELLS];
    MPI_Aint base = 0;
    memory = own;
    if (flavor == CREATED_ON_ALLOC_MEM) MPI_Alloc_mem(sizeof own, MPI_INFO_NULL, &memory);
    if (flavor == ALLOCATED) MPI_Win_allocate(sizeof own, 1, MPI_INFO_NULL, WORLD, &memory, &win);
    else if (flavor != DYNAMIC) MPI_Win_create(memory, sizeof own, 1, MPI_INFO_NULL, WORLD, &win);
    else {
        MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &win);
        MPI_Win_attach(win, memory, sizeof own);
        MPI_Get_address(memory, &base);
    }
    MPI_Allgather(&base, 1, MPI_AINT, bases, 1, MPI_AINT, WORLD);
    fence();
    post_and_start();
    counters();
    while_the_target_computes();
    mistakes(flavor);
    CHECK_EQ(MPI_Win_free(&win), MPI_SUCCESS);
    if (flavor == CREATED_ON_ALLOC_MEM) MPI_Free_mem(memory);
}

static void shared(void)
{
    MPI_Comm host;
    MPI_Aint bytes;
    int unit, *mine, *first;
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Win_allocate_shared(sizeof *mine, sizeof *mine, MPI_INFO_NULL, host, &mine, &win);
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &unit, &first);
    *mine = 7 * rank_in(host);
    MPI_Win_fence(0, win);
    for (int i = 0; i < size_of(host); i++) CHECK_EQ(first[i], 7 * i);
    MPI_Win_free(&win);

    MPI_Comm_set_errhandler(host, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Win_allocate(rank_in(host) ? 8 : 1L << 60, 1, MPI_INFO_NULL, host, &mine, &win), MPI_ERR_NO_MEM);
}

/* Each rank holds its own lock and wants its neighbour's. */
static void deadlock(int allocated)
{
    if (allocated) MPI_Win_allocate(8, 1, MPI_INFO_NULL, WORLD, &memory, &win);
    else MPI_Win_create(data, 8, 1, MPI_INFO_NULL, WORLD, &win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win);
    MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    rank = rank_in(WORLD), size = size_of(WORLD), left = (rank + size - 1) % size, right = (rank + 1) % size;
    if (argc > 1) deadlock(!strcmp(argv[1], "allocated"));
    bases = calloc(size, sizeof *bases);
    for (int i = 0; i < CELLS; i++) data[i] = i + rank;
    for (enum flavor flavor = 0; flavor < FLAVORS; flavor++) use(flavor);
    shared();
    return MPI_Finalize();
}

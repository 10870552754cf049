/* What collectives promise beyond their data, what they let pass, and what they refuse. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
static int rank, size;

/* Appends the right operand's digit string to the left's: associative, and not commutative. */
static void append(void *left, void *right, int *count, MPI_Datatype *type)
{
    (void)type;
    long(*a)[2] = left, (*b)[2] = right;
    for (int i = 0; i < *count; i++) b[i][0] += a[i][0] * b[i][1], b[i][1] *= a[i][1];
}

static void operands_keep_rank_order(void)
{
    enum { COUNT = 3000 };
    static long mine[COUNT][2], all[COUNT][2];
    MPI_Op op;
    MPI_Datatype pair;
    MPI_Op_create(append, 0, &op);
    MPI_Type_contiguous(2, MPI_LONG, &pair);
    MPI_Type_commit(&pair);
    long prefix = 0, whole = 0;
    for (int r = 0; r < size; r++) whole = whole * 7 + r % 6 + 1, prefix = r == rank ? whole : prefix;
    for (int i = 0; i < COUNT; i++) mine[i][0] = rank % 6 + 1, mine[i][1] = 7;
    for (int count = 1; count <= COUNT; count += COUNT - 1) {
        MPI_Allreduce(mine, all, count, pair, op, WORLD);
        CHECK_EQ(all[count - 1][0], whole);
        MPI_Scan(mine, all, count, pair, op, WORLD);
        CHECK_EQ(all[count - 1][0], prefix);
        MPI_Reduce(mine, all, count, pair, op, size / 2, WORLD);
        CHECK_EQ(all[count - 1][0], rank == size / 2 ? whole : prefix);
    }
    MPI_Request request;
    MPI_Iallreduce(mine, all, 1, pair, op, WORLD, &request);
    MPI_Op_free(&op), MPI_Type_free(&pair);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_EQ(all[0][0], whole);
}

static void sums_have_the_same_bits_everywhere(void)
{
    enum { COUNT = 40000 };
    static double mine[COUNT], sum[COUNT], again[COUNT];
    for (int i = 0; i < COUNT; i++) mine[i] = (rank % 2 ? 1e15 : -0.1) / (rank + i + 3);
    for (int count = 4; count <= COUNT; count *= 10) {
        MPI_Allreduce(mine, sum, count, MPI_DOUBLE, MPI_SUM, WORLD);
        memcpy(again, mine, sizeof mine);
        MPI_Allreduce(MPI_IN_PLACE, again, count, MPI_DOUBLE, MPI_SUM, WORLD);
        MPI_Bcast(again, count, MPI_DOUBLE, size - 1, WORLD);
        CHECK(!memcmp(sum, again, count * sizeof *sum));
    }
}

static void persistent_calls_start_in_any_order(void)
{
    int given = 0, sum, largest;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Allreduce_init(&given, &sum, 1, MPI_INT, MPI_SUM, WORLD, MPI_INFO_NULL, &requests[0]);
    MPI_Allreduce_init(&given, &largest, 1, MPI_INT, MPI_MAX, WORLD, MPI_INFO_NULL, &requests[1]);
    for (int turn = 0; turn < 5; turn++) {
        given = rank + turn;
        MPI_Start(&requests[rank % 2]), MPI_Start(&requests[1 - rank % 2]);
        MPI_Barrier(WORLD);
        MPI_Waitall(2, requests, statuses);
        CHECK_EQ(sum, size * (size - 1) / 2 + size * turn);
        CHECK_EQ(largest, size - 1 + turn);
    }
    MPI_Request_free(&requests[0]), MPI_Request_free(&requests[1]);
}

static void what_other_mpis_let_pass_passes(void)
{
    enum { ROOM = 100000 };
    static int data[ROOM];
    for (int count = 5; count < ROOM; count *= 11) {
        for (int i = 0; i < ROOM; i++) data[i] = rank ? -1 : i;
        if (rank % 2) MPI_Bcast(NULL, 0, MPI_INT, 0, WORLD);
        MPI_Bcast(data, rank ? ROOM : count, MPI_INT, 0, WORLD);
        CHECK_EQ(data[count - 1], count - 1);
        CHECK_EQ(data[count], rank ? -1 : count);
    }
    MPI_Allgather(&rank, 1, MPI_INT, data, 3, MPI_INT, WORLD);
    for (int r = 0; r < size; r++) CHECK_EQ(data[3 * r], r);
}

static void mistakes_raise_their_class(void)
{
    int a[64] = {0}, b[64], negative[32] = {-1}, places[32] = {0};
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Bcast(a, 1, MPI_INT, size, WORLD), MPI_ERR_ROOT);
    CHECK_CLASS(MPI_Bcast(a, 1, MPI_INT, MPI_ROOT, WORLD), MPI_ERR_ROOT);
    CHECK_CLASS(MPI_Bcast(a, -1, MPI_INT, 0, WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Bcast(NULL, 1, MPI_INT, 0, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Bcast(a, 1, MPI_DATATYPE_NULL, 0, WORLD), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Allreduce(a, a, 1, MPI_INT, MPI_SUM, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Exscan(a, a, 1, MPI_INT, MPI_SUM, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Allreduce(a, MPI_IN_PLACE, 1, MPI_INT, MPI_SUM, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Allreduce(a, b, 1, MPI_FLOAT, MPI_BAND, WORLD), MPI_ERR_OP);
    CHECK_CLASS(MPI_Allreduce(a, b, 1, MPI_INT, MPI_OP_NULL, WORLD), MPI_ERR_OP);
    CHECK_CLASS(MPI_Allgather(a + rank, 1, MPI_INT, a, 1, MPI_INT, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Allgatherv(a, 1, MPI_INT, b, negative, places, MPI_INT, WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Allgatherv(a, 1, MPI_INT, b, NULL, places, MPI_INT, WORLD), MPI_ERR_ARG);
    if (rank) CHECK_CLASS(MPI_Reduce(MPI_IN_PLACE, b, 1, MPI_INT, MPI_SUM, 0, WORLD), MPI_ERR_BUFFER);

    /* A truncated call still runs to its end, so the communicator stays usable. */
    CHECK_CLASS(MPI_Gather(a, 2, MPI_INT, b, 1, MPI_INT, 0, WORLD), rank ? MPI_SUCCESS : MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Bcast(a, rank == 1 ? 1 : 2, MPI_INT, 0, WORLD), rank == 1 ? MPI_ERR_TRUNCATE : MPI_SUCCESS);
    CHECK_CLASS(MPI_Barrier(WORLD), MPI_SUCCESS);
}

static void blocking_calls_may_overtake_nonblocking_ones(void)
{
    int ranks = 1;
    MPI_Request request;
    if (rank != 0) MPI_Barrier(WORLD);
    MPI_Iallreduce(MPI_IN_PLACE, &ranks, 1, MPI_INT, MPI_SUM, WORLD, &request);
    if (rank == 0) MPI_Barrier(WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_EQ(ranks, size);
}

int main(void)
{
    MPI_Init(NULL, NULL);
    rank = rank_in(WORLD), size = size_of(WORLD);
    operands_keep_rank_order();
    sums_have_the_same_bits_everywhere();
    persistent_calls_start_in_any_order();
    what_other_mpis_let_pass_passes();
    blocking_calls_may_overtake_nonblocking_ones();
    mistakes_raise_their_class();
    return MPI_Finalize();
}

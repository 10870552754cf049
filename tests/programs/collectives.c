/* Every collective in its blocking, nonblocking and persistent form, in place and not, with plain and gapped
 * datatypes, on the world and on an intercommunicator. */
#include "check.h"

enum { BLOCKING, NONBLOCKING, PERSISTENT, UNWRITTEN = -1, MOST_RANKS = 32 };

static MPI_Comm comm;
static MPI_Datatype type; /* one int in every `stride` */
static int form, stride, in_place, n, inter;
static int rank, size, peers, me, first_peer; /* `me` and `first_peer` tell the two groups' data apart */
static int *out, *in, capacity;

#define CALL(Name, name, ...)                                                                                \
    do {                                                                                                     \
        MPI_Request request = MPI_REQUEST_NULL;                                                              \
        if (form == BLOCKING) MPI_##Name(__VA_ARGS__);                                                       \
        if (form == NONBLOCKING) MPI_I##name(__VA_ARGS__, &request);                                         \
        if (form == PERSISTENT) MPI_##Name##_init(__VA_ARGS__, MPI_INFO_NULL, &request), MPI_Start(&request); \
        MPI_Wait(&request, MPI_STATUS_IGNORE);                                                               \
        if (form == PERSISTENT) MPI_Request_free(&request);                                                  \
    } while (0)

static int value(int from, int to, int index) { return from * 1000003 + to * 1009 + index; }

static void clear(void) { memset(in, 0xFF, capacity * sizeof *in); }

static void put(int *buffer, int at, int count, int from, int to)
{
    for (int i = 0; i < count; i++) buffer[(at + i) * stride] = value(from, to, i);
}

static void expect(int at, int count, int from, int to)
{
    for (int i = 0; i < count; i++) {
        CHECK_EQ(in[(at + i) * stride], value(from, to, i));
        if (stride > 1) CHECK_EQ(in[(at + i) * stride + 1], UNWRITTEN);
    }
}

/* The sum of elements `first` on of what ranks `from` to `end` gave. */
static void expect_sum(int first, int count, int from, int end)
{
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int r = from; r < end; r++) sum += value(r, 0, first + i);
        CHECK_EQ(in[i * stride], sum);
    }
}

/* Blocks of 0, n or 2n elements, the same both ways between two ranks, laid out backwards. */
static int varied(int a, int b) { return (a + b) % 3 * n; }
static int place(int peer) { return (peers - 1 - peer) * 2 * n; }

/* `root` is the argument; `origin` is what the root calls itself. */
static void rooted(int root, int origin)
{
    int is_root = inter ? root == MPI_ROOT : root == rank, has_block = root >= 0, own = in_place && is_root;
    int counts[MOST_RANKS], places[MOST_RANKS], mine = varied(me, 1);
    for (int p = 0; p < peers; p++) counts[p] = varied(first_peer + p, 1), places[p] = place(p);
    /* Arguments that mean nothing on this rank must not be looked at. */
    MPI_Datatype root_type = is_root ? type : MPI_DATATYPE_NULL, block_type = has_block && !own ? type : MPI_DATATYPE_NULL;
    int *root_in = is_root ? in : NULL, *root_counts = is_root ? counts : NULL;

    clear();
    if (is_root) put(in, 0, n, origin, 0);
    CALL(Bcast, bcast, in, n, type, root, comm);
    if (has_block) expect(0, n, origin, 0);

    clear(), put(own ? in : out, own ? rank * n : 0, n, me, 0);
    CALL(Gather, gather, own ? MPI_IN_PLACE : out, n, block_type, root_in, n, root_type, root, comm);
    for (int p = 0; p < peers && is_root; p++) expect(p * n, n, first_peer + p, 0);

    clear(), put(own ? in : out, own ? place(rank) : 0, mine, me, 0);
    CALL(Gatherv, gatherv, own ? MPI_IN_PLACE : out, mine, block_type, root_in, root_counts, places, root_type, root, comm);
    for (int p = 0; p < peers && is_root; p++) expect(places[p], counts[p], first_peer + p, 0);

    clear();
    for (int p = 0; p < peers; p++) put(out, p * n, n, me, first_peer + p);
    CALL(Scatter, scatter, out, n, root_type, own ? MPI_IN_PLACE : in, n, block_type, root, comm);
    if (has_block && !own) expect(0, n, origin, me);

    clear();
    for (int p = 0; p < peers; p++) put(out, places[p], counts[p], me, first_peer + p);
    CALL(Scatterv, scatterv, out, root_counts, places, root_type, own ? MPI_IN_PLACE : in, mine, block_type, root, comm);
    if (has_block && !own) expect(0, mine, origin, me);

    clear(), put(own ? in : out, 0, n, me, 0);
    CALL(Reduce, reduce, own ? MPI_IN_PLACE : out, root_in, n, type, MPI_SUM, root, comm);
    if (is_root) expect_sum(0, n, first_peer, first_peer + peers);
}

static void exchanges(void)
{
    const void *send = in_place ? MPI_IN_PLACE : out;
    int *source = in_place ? in : out, counts[MOST_RANKS], places[MOST_RANKS], bytes[MOST_RANKS];
    MPI_Datatype types[MOST_RANKS];
    CALL(Barrier, barrier, comm);

    clear(), put(source, in_place ? rank * n : 0, n, me, 0);
    CALL(Allgather, allgather, send, n, type, in, n, type, comm);
    for (int p = 0; p < peers; p++) expect(p * n, n, first_peer + p, 0);

    for (int p = 0; p < peers; p++) counts[p] = varied(first_peer + p, 1), places[p] = place(p);
    clear(), put(source, in_place ? place(rank) : 0, varied(me, 1), me, 0);
    CALL(Allgatherv, allgatherv, send, varied(me, 1), type, in, counts, places, type, comm);
    for (int p = 0; p < peers; p++) expect(places[p], counts[p], first_peer + p, 0);

    clear();
    for (int p = 0; p < peers; p++) put(source, p * n, n, me, first_peer + p);
    CALL(Alltoall, alltoall, send, n, type, in, n, type, comm);
    for (int p = 0; p < peers; p++) expect(p * n, n, first_peer + p, me);

    for (int w = 0; w < 2; w++) {
        clear();
        for (int p = 0; p < peers; p++) {
            counts[p] = varied(me, first_peer + p), bytes[p] = places[p] * stride * (int)sizeof(int);
            types[p] = counts[p] ? type : MPI_DATATYPE_NULL;
            put(source, places[p], counts[p], me, first_peer + p);
        }
        if (w) CALL(Alltoallw, alltoallw, send, counts, bytes, types, in, counts, bytes, types, comm);
        else CALL(Alltoallv, alltoallv, send, counts, places, type, in, counts, places, type, comm);
        for (int p = 0; p < peers; p++) expect(places[p], counts[p], first_peer + p, me);
    }
}

static void reductions(void)
{
    const void *send = in_place ? MPI_IN_PLACE : out;
    int *source = in_place ? in : out, counts[MOST_RANKS], before = 0, total = 0;
    clear(), put(source, 0, n, me, 0);
    CALL(Allreduce, allreduce, send, in, n, type, MPI_SUM, comm);
    expect_sum(0, n, first_peer, first_peer + peers);

    int block = inter ? n * peers : n;
    clear(), put(source, 0, block * size, me, 0);
    CALL(Reduce_scatter_block, reduce_scatter_block, send, in, block, type, MPI_SUM, comm);
    expect_sum(rank * block, block, first_peer, first_peer + peers);

    for (int r = 0; r < size; r++) {
        counts[r] = inter ? block : varied(r, 1);
        before += r < rank ? counts[r] : 0, total += counts[r];
    }
    clear(), put(source, 0, total, me, 0);
    CALL(Reduce_scatter, reduce_scatter, send, in, counts, type, MPI_SUM, comm);
    expect_sum(before, counts[rank], first_peer, first_peer + peers);
    if (inter) return;

    clear(), put(source, 0, n, me, 0);
    CALL(Scan, scan, send, in, n, type, MPI_SUM, comm);
    expect_sum(0, n, 0, rank + 1);

    clear(), put(source, 0, n, me, 0);
    CALL(Exscan, exscan, send, rank || in_place ? in : NULL, n, type, MPI_SUM, comm);
    if (rank) expect_sum(0, n, 0, rank);
}

static void everything(int root, int origin)
{
    MPI_Datatype gapped;
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &gapped);
    MPI_Type_commit(&gapped);
    rank = rank_in(comm), size = size_of(comm);
    /* Each variation meets each size, and the long size is kept for few ranks. */
    const int sizes[] = {0, 1, 37, size_of(MPI_COMM_WORLD) < 5 ? 17001 : 601};
    for (int round = 0; round < 6 * LENGTH(sizes); round++) {
        int variation = round / LENGTH(sizes);
        n = sizes[round % LENGTH(sizes)], form = variation % 3, in_place = variation % 2 && !inter;
        stride = 1 + (variation / 2 + round) % 2, type = stride == 1 ? MPI_INT : gapped;
        capacity = (inter ? 2 * size : 2) * peers * n * stride + 1;
        out = calloc(capacity, sizeof *out), in = malloc(capacity * sizeof *in);
        rooted(root, origin), exchanges(), reductions();
        free(out), free(in);
    }
    MPI_Type_free(&gapped);
}

int main(void)
{
    MPI_Init(NULL, NULL);
    comm = MPI_COMM_WORLD, me = rank_in(comm), peers = size_of(comm);
    int world = peers, split = (world + 1) / 3, lower = me < split;
    everything(world / 2, world / 2);
    if (world > 1) {
        MPI_Comm half;
        MPI_Comm_split(MPI_COMM_WORLD, lower, 0, &half);
        inter = 1, first_peer = lower ? split : 0, peers = lower ? world - split : split;
        MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, first_peer, 0, &comm);
        everything(lower ? peers - 1 : me == world - 1 ? MPI_ROOT : MPI_PROC_NULL, world - 1);
        MPI_Comm_free(&comm), MPI_Comm_free(&half);
    }
    return MPI_Finalize();
}

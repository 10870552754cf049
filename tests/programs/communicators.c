/* Every way to make a communicator, each checked by who turns out to be in it. */
#include "check.h"
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
static int rank, size;

/* Checks that `comm` addresses the world ranks first, first + step, ... and frees it. */
static void expect_peers(MPI_Comm comm, int first, int step, int count)
{
    int inter, peers = size_of(comm), heard[count], got;
    MPI_Comm_test_inter(comm, &inter);
    if (inter) MPI_Comm_remote_size(comm, &peers);
    CHECK_EQ(peers, count);
    MPI_Allgather(&rank, 1, MPI_INT, heard, 1, MPI_INT, comm);
    for (int i = 0; i < count; i++) MPI_Send(&rank, 1, MPI_INT, i, 0, comm);
    for (int i = 0; i < count; i++) {
        MPI_Recv(&got, 1, MPI_INT, i, 0, comm, MPI_STATUS_IGNORE);
        CHECK_EQ(got, first + i * step);
        CHECK_EQ(heard[i], got);
    }
    MPI_Comm_free(&comm);
}

static MPI_Group with_parity(int parity)
{
    MPI_Group world, group;
    int range[1][3] = {{parity, size - 1, 2}};
    MPI_Comm_group(WORLD, &world);
    MPI_Group_range_incl(world, parity < size, range, &group);
    MPI_Group_free(&world);
    return group;
}

static int count_with_parity(int parity) { return (size + 1 - parity) / 2; }

static void from_one_parent(void)
{
    MPI_Comm comm, other;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int likeness, parity = rank % 2;

    /* Ranks that have made different numbers of communicators pick different contexts. */
    for (int i = 0; i < rank; i++) MPI_Comm_dup(MPI_COMM_SELF, &comm), expect_peers(comm, rank, 1, 1);
    MPI_Comm_idup(WORLD, &comm, &requests[0]);
    MPI_Comm_idup(WORLD, &other, &requests[1]);
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    MPI_Waitall(2, requests, statuses);
    MPI_Comm_compare(comm, other, &likeness);
    CHECK_EQ(likeness, MPI_CONGRUENT);
    CHECK_CLASS(MPI_Comm_split(comm, -7, 0, &other), MPI_ERR_ARG);
    expect_peers(comm, 0, 1, size);
    expect_peers(other, 0, 1, size);

    MPI_Comm_split(WORLD, 0, -rank, &comm);
    expect_peers(comm, size - 1, -1, size);
    MPI_Comm_split(WORLD, rank ? 5 : MPI_UNDEFINED, 0, &comm);
    if (rank) expect_peers(comm, 1, 1, size - 1);
    else CHECK(comm == MPI_COMM_NULL);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &comm);
    expect_peers(comm, 0, 1, size);

    MPI_Group group = with_parity(parity);
    MPI_Comm_create(WORLD, group, &comm);
    expect_peers(comm, parity, 2, count_with_parity(parity));
    MPI_Comm_create_group(WORLD, group, 3, &comm);
    expect_peers(comm, parity, 2, count_with_parity(parity));
    MPI_Group_free(&group);
}

static void between_two_groups(void)
{
    MPI_Comm half, inter, comm;
    MPI_Request request, wildcard;
    int parity = rank % 2, other = 1 - parity, remotes = count_with_parity(other), unseen;
    MPI_Comm_split(WORLD, parity, 0, &half);
    MPI_Irecv(&unseen, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &wildcard);
    MPI_Intercomm_create(half, 0, rank < 2 ? WORLD : MPI_COMM_NULL, other, 9, &inter);
    MPI_Cancel(&wildcard);
    MPI_Wait(&wildcard, MPI_STATUS_IGNORE);

    MPI_Comm_dup(inter, &comm);
    expect_peers(comm, other, 2, remotes);
    MPI_Comm_idup(inter, &comm, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    expect_peers(comm, other, 2, remotes);
    MPI_Comm_split(inter, 0, -rank, &comm);
    expect_peers(comm, other + 2 * (remotes - 1), -2, remotes);
    MPI_Comm_split(inter, parity, 0, &comm);
    CHECK(comm == MPI_COMM_NULL);

    MPI_Intercomm_merge(inter, parity == 0, &comm);
    CHECK_EQ(rank_in(comm), rank / 2 + (parity ? 0 : remotes));
    MPI_Barrier(comm);
    MPI_Comm_free(&comm);
    MPI_Comm_free(&half);
    expect_peers(inter, other, 2, remotes);
}

static long resident_bytes(void)
{
    long pages;
    FILE *status = fopen("/proc/self/statm", "r");
    CHECK_EQ(fscanf(status, "%*d %ld", &pages), 1);
    fclose(status);
    return pages * getpagesize();
}

static void in_flat_memory(int count)
{
    MPI_Comm *comms = malloc(count * sizeof *comms);
    long before = resident_bytes();
    for (int i = 0; i < count; i++) MPI_Comm_dup(WORLD, &comms[i]);
    CHECK(resident_bytes() - before < 1024L * count);
    for (int i = 0; i < count; i++) MPI_Comm_free(&comms[i]);
    before = resident_bytes();
    for (int i = 0; i < count; i++) {
        MPI_Comm_split(WORLD, 0, -rank, comms);
        MPI_Barrier(*comms);
        MPI_Comm_free(comms);
    }
    CHECK(resident_bytes() - before < 1 << 20);
    free(comms);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    rank = rank_in(WORLD), size = size_of(WORLD);
    from_one_parent();
    if (size > 1) between_two_groups();
    if (argc > 1) in_flat_memory(atoi(argv[1]));
    return MPI_Finalize();
}

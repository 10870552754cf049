/* Neighbourhood collectives on a grid that is periodic one way and open the other, and on a directed graph. */
#include "check.h"

enum { UNWRITTEN = -1 };

static void on_a_grid(int size)
{
    MPI_Comm grid;
    MPI_Request request;
    MPI_Cart_create(MPI_COMM_WORLD, 2, (int[]){size, 1}, (int[]){1, 0}, 0, &grid);
    int rank = rank_in(grid), below = (rank + size - 1) % size, above = (rank + 1) % size;
    int out[4] = {10 * rank, 10 * rank + 1, 0, 0}, ones[4] = {1, 1, 1, 1}, places[4] = {0, 1, 2, 3};
    MPI_Aint bytes[4] = {0, sizeof(int), 2 * sizeof(int), 3 * sizeof(int)};
    MPI_Datatype types[4] = {MPI_INT, MPI_INT, MPI_INT, MPI_INT};
    for (int call = 0; call < 6; call++) {
        int in[4] = {UNWRITTEN, UNWRITTEN, UNWRITTEN, UNWRITTEN};
        if (call == 0) MPI_Neighbor_allgather(out, 1, MPI_INT, in, 1, MPI_INT, grid);
        if (call == 1) MPI_Neighbor_allgatherv(out, 1, MPI_INT, in, ones, places, MPI_INT, grid);
        if (call == 2) MPI_Neighbor_alltoall(out, 1, MPI_INT, in, 1, MPI_INT, grid);
        if (call == 3) MPI_Neighbor_alltoallv(out, ones, places, MPI_INT, in, ones, places, MPI_INT, grid);
        if (call == 4) MPI_Neighbor_alltoallw(out, ones, bytes, types, in, ones, bytes, types, grid);
        if (call == 5) {
            MPI_Ineighbor_alltoall(out, 1, MPI_INT, in, 1, MPI_INT, grid, &request);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
        }
        /* What the rank below sent upwards, even where it is also the rank above. */
        CHECK_EQ(in[0], 10 * below + (call >= 2));
        CHECK_EQ(in[1], 10 * above);
        CHECK(in[2] == UNWRITTEN && in[3] == UNWRITTEN);
    }
    MPI_Comm_free(&grid);
}

/* Every rank has two edges to rank 0. */
static void on_a_graph(int rank, int size)
{
    MPI_Comm graph;
    int sources[32], in[32], out[2] = {2 * rank, 2 * rank + 1}, weights[32] = {0}, indegree = rank ? 0 : 2 * size;
    for (int i = 0; i < 2 * size; i++) sources[i] = i / 2;
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, indegree, sources, weights, 2, (int[]){0, 0}, weights,
                                   MPI_INFO_NULL, 0, &graph);
    MPI_Neighbor_alltoall(out, 1, MPI_INT, rank ? NULL : in, 1, MPI_INT, graph);
    for (int i = 0; i < indegree; i++) CHECK_EQ(in[i], i);
    MPI_Comm_free(&graph);
}

int main(void)
{
    int data[2];
    MPI_Init(NULL, NULL);
    on_a_grid(size_of(MPI_COMM_WORLD));
    on_a_graph(rank_in(MPI_COMM_WORLD), size_of(MPI_COMM_WORLD));
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Neighbor_allgather(data, 1, MPI_INT, data + 1, 1, MPI_INT, MPI_COMM_WORLD), MPI_ERR_TOPOLOGY);
    return MPI_Finalize();
}

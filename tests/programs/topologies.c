/* Grids, graphs and distributed graphs. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
static int rank, size;

static void grid(void)
{
    int dims[2] = {0, 0}, periods[2] = {1, 0}, coords[2], keep[2] = {0, 1}, before, after, kind;
    MPI_Comm cart, copy, row;
    MPI_Dims_create(size, 2, dims);
    MPI_Cart_create(WORLD, 2, dims, periods, 1, &cart);
    MPI_Comm_dup(cart, &copy);
    MPI_Topo_test(copy, &kind);
    CHECK_EQ(kind, MPI_CART);
    MPI_Cart_get(copy, 2, dims, periods, coords);
    CHECK_EQ(coords[0] * dims[1] + coords[1], rank);
    MPI_Cart_shift(copy, 0, 1, &before, &after);
    CHECK_EQ(after, (rank + dims[1]) % size);
    MPI_Cart_shift(copy, 1, 1, &before, &after);
    CHECK_EQ(before, coords[1] ? rank - 1 : MPI_PROC_NULL);
    MPI_Cart_sub(cart, keep, &row);
    CHECK_EQ(size_of(row), dims[1]);
    CHECK_EQ(rank_in(row), coords[1]);
    dims[0] += 1;
    CHECK_CLASS(MPI_Cart_create(WORLD, 2, dims, periods, 0, &row), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cartdim_get(WORLD, &kind), MPI_ERR_TOPOLOGY);
}

static void graph(void)
{
    int index[] = {2}, edges[] = {0, 0}, count;
    MPI_Comm comm;
    MPI_Graph_create(WORLD, 1, index, edges, 0, &comm);
    CHECK_EQ(comm == MPI_COMM_NULL, rank > 0);
    if (rank > 0) return;
    MPI_Graph_neighbors_count(comm, 0, &count);
    CHECK_EQ(count, 2);
}

/* The last rank names every edge of a ring. */
static void distributed(void)
{
    int sources[size], degrees[size], destinations[size], weights[size];
    int from, to, from_weight, to_weight, weighted, heard;
    MPI_Comm comm;
    for (int i = 0; i < size; i++) sources[i] = i, degrees[i] = 1, destinations[i] = (i + 1) % size, weights[i] = 10 + i;
    MPI_Dist_graph_create(WORLD, rank == size - 1 ? size : 0, sources, degrees, destinations, weights, MPI_INFO_NULL, 0, &comm);
    MPI_Dist_graph_neighbors_count(comm, &from, &to, &weighted);
    CHECK(from == 1 && to == 1 && weighted);
    MPI_Dist_graph_neighbors(comm, 1, &from, &from_weight, 1, &to, &to_weight);
    CHECK(to == (rank + 1) % size && to_weight == 10 + rank && from_weight == 10 + from);

    MPI_Dist_graph_create_adjacent(WORLD, 1, &to, &to_weight, 1, &from, &from_weight, MPI_INFO_NULL, 0, &comm);
    MPI_Neighbor_allgather(&rank, 1, MPI_INT, &heard, 1, MPI_INT, comm);
    CHECK_EQ(heard, to);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    rank = rank_in(WORLD), size = size_of(WORLD);
    grid();
    graph();
    distributed();
    return MPI_Finalize();
}

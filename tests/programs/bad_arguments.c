/* Bad arguments raise the standard's classes. With an argument, makes that one mistake under the default handler. */
#include <stdint.h>

#include "check.h"

#define WORLD MPI_COMM_WORLD
static int data[4];

static void envelopes_and_buffers(void)
{
    MPI_Datatype uncommitted;
    MPI_Type_contiguous(2, MPI_INT, &uncommitted);
    CHECK_CLASS(MPI_Send(data, 1, MPI_INT, size_of(WORLD), 0, WORLD), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Send(data, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Recv(data, 1, MPI_INT, -77, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Send(data, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD), MPI_ERR_TAG);
    CHECK_CLASS(MPI_Send(data, -1, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Send_c(data, INT64_MAX, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Send(NULL, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Send(MPI_IN_PLACE, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Send(data, 1, uncommitted, 0, 0, WORLD), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Isend(data, 1, MPI_INT, 0, 0, WORLD, NULL), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Comm_rank(WORLD, NULL), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Waitall(2, NULL, MPI_STATUSES_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Free_mem(data), MPI_ERR_BASE);
    CHECK_CLASS(MPI_Init(NULL, NULL), MPI_ERR_OTHER);
    MPI_Type_free(&uncommitted);
}

static void null_freed_and_garbage_handles(void)
{
    MPI_Comm comm, stale, world = WORLD;
    MPI_Request request, finished;
    MPI_Comm_dup(MPI_COMM_SELF, &comm);
    stale = comm;
    for (int reuse = 0; reuse < 500; reuse++) {
        MPI_Comm_free(&comm);
        MPI_Comm_dup(MPI_COMM_SELF, &comm);
        CHECK_CLASS(MPI_Barrier(stale), MPI_ERR_COMM);
    }
    CHECK_CLASS(MPI_Barrier(MPI_COMM_NULL), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Comm_free(&world), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Send(data, 1, MPI_DATATYPE_NULL, 0, 0, WORLD), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Send(data, 1, MPI_Type_fromint(MPI_Comm_toint(comm)), 0, 0, WORLD), MPI_ERR_TYPE);
    MPI_Irecv(data, 1, MPI_INT, 0, 0, comm, &request);
    MPI_Send(data + 1, 1, MPI_INT, 0, 0, comm);
    finished = request;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_CLASS(MPI_Wait(&finished, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Start(&request), MPI_ERR_REQUEST);
    MPI_Comm_free(&comm);

    uint32_t bits = 0xffffffff;
    for (int i = 0; i < 2000; i++, bits = i == 1 ? 0 : bits * 1664525 + 1013904223) {
        request = MPI_Request_fromint(bits);
        CHECK_CLASS(MPI_Barrier(MPI_Comm_fromint(bits)), MPI_ERR_COMM);
        CHECK_CLASS(MPI_Type_size(MPI_Type_fromint(bits), data), MPI_ERR_TYPE);
        CHECK_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
    }
}

/* The world's handler is fatal by now, so each error must find its request's communicator. */
static void truncation(MPI_Comm comm)
{
    int out[2] = {5, 6};
    MPI_Request requests[2];
    MPI_Status statuses[2];
    for (int tag = 0; tag < 3; tag++)
        MPI_Send(out, 2, MPI_INT, 0, tag, comm);
    data[1] = -1;
    CHECK_CLASS(MPI_Recv(data, 1, MPI_INT, 0, 0, comm, statuses), MPI_ERR_TRUNCATE);
    CHECK(data[0] == 5 && data[1] == -1 && statuses[0].MPI_SOURCE == 0);
    MPI_Irecv(data, 2, MPI_INT, 0, 1, comm, &requests[0]);
    MPI_Irecv(data + 2, 1, MPI_INT, 0, 2, comm, &requests[1]);
    CHECK_CLASS(MPI_Waitall(2, requests, statuses), MPI_ERR_IN_STATUS);
    CHECK_CLASS(statuses[0].MPI_ERROR, MPI_SUCCESS);
    CHECK_CLASS(statuses[1].MPI_ERROR, MPI_ERR_TRUNCATE);
}

int main(int argc, char **argv)
{
    const char *mistake = argc > 1 ? argv[1] : "";
    MPI_Comm own;
    if (!strcmp(mistake, "early"))
        MPI_Barrier(WORLD);
    MPI_Init(&argc, &argv);
    if (!strcmp(mistake, "rank") && rank_in(WORLD) == 1)
        MPI_Send(data, 1, MPI_INT, 17, 0, WORLD);
    if (!strcmp(mistake, "null"))
        MPI_Sendrecv(data, 1, MPI_INT, 0, 0, data + 1, 1, MPI_DATATYPE_NULL, 0, 0, WORLD, MPI_STATUS_IGNORE);

    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    envelopes_and_buffers();
    null_freed_and_garbage_handles();
    MPI_Comm_split(WORLD, rank_in(WORLD), 0, &own);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_ARE_FATAL);
    truncation(own);
    MPI_Finalize();
    if (!strcmp(mistake, "late"))
        MPI_Barrier(own);
    return 0;
}

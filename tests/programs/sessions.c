/* Sessions: one after another, two at once, and beside the world. */
#include "check.h"

/* Makes communicators from the session's groups, and leaves one for the session's end to wait on. */
static MPI_Session use_session(const char *tag)
{
    MPI_Session session;
    MPI_Group world, halves[2];
    MPI_Comm comm;
    int rank, size, sum, one = 1;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    CHECK_CLASS(MPI_Group_from_session_pset(session, "mpi://NOBODY", &world), MPI_ERR_ARG);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &world);
    MPI_Comm_create_from_group(world, tag, MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    rank = rank_in(comm), size = size_of(comm);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(sum, size * (size - 1) / 2);
    MPI_Comm_free(&comm);
    if (size == 1) return session;

    int first = 0, side = rank > 0;
    MPI_Group_incl(world, 1, &first, &halves[0]);
    MPI_Group_excl(world, 1, &first, &halves[1]);
    MPI_Intercomm_create_from_groups(halves[side], 0, halves[!side], 0, tag, MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    MPI_Allreduce(&one, &sum, 1, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(sum, side ? 1 : size - 1);
    MPI_Comm_disconnect(&comm);
    return session;
}

int main(int argc, char **argv)
{
    for (int round = 0; round < 3; round++) {
        MPI_Session first = use_session("first"), second = use_session("second");
        CHECK_EQ(MPI_Session_finalize(&first), MPI_SUCCESS);
        CHECK_EQ(MPI_Session_finalize(&second), MPI_SUCCESS);
    }
    MPI_Init(&argc, &argv);
    MPI_Session outliving = use_session("first");
    MPI_Finalize();
    CHECK_EQ(MPI_Session_finalize(&outliving), MPI_SUCCESS);
    MPI_Session afterwards = use_session("last");
    return MPI_Session_finalize(&afterwards);
}

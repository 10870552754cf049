/* The tool interface, and a profiler's wrapper round a call. */
#include "check.h"

static int sends;

int MPI_Send(const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm)
{
    sends++;
    return PMPI_Send(buf, count, datatype, dest, tag, comm);
}

int main(void)
{
    MPI_T_cvar_handle setting;
    MPI_T_pvar_session session;
    MPI_T_pvar_handle counter;
    unsigned long long frames;
    char text[256];
    int index, count, length = 0;
    CHECK_EQ(MPI_T_cvar_get_num(&count), MPI_T_ERR_NOT_INITIALIZED);
    MPI_T_init_thread(MPI_THREAD_SINGLE, &count);
    CHECK_EQ(MPI_T_cvar_get_index("TUTTI_NOTHING", &index), MPI_T_ERR_INVALID_NAME);
    CHECK_EQ(MPI_T_cvar_get_index("TUTTI_PATIENCE", &index), MPI_SUCCESS);
    MPI_T_cvar_get_info(index, NULL, &length, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    CHECK_EQ(length, sizeof "TUTTI_PATIENCE");
    MPI_T_cvar_handle_alloc(index, NULL, &setting, &count);
    setenv("TUTTI_PATIENCE", "90", 1);

    MPI_Init(NULL, NULL);
    CHECK_EQ(MPI_T_cvar_write(setting, "91"), MPI_T_ERR_CVAR_SET_NEVER);
    MPI_T_cvar_read(setting, text);
    CHECK(!strcmp(text, "90"));
    MPI_T_pvar_session_create(&session);
    CHECK_EQ(MPI_T_pvar_get_index("frames_sent", MPI_T_PVAR_CLASS_COUNTER, &index), MPI_SUCCESS);
    MPI_T_pvar_handle_alloc(session, index, NULL, &counter, &count);
    CHECK_EQ(MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES), MPI_SUCCESS);
    for (int i = 0; i < 5; i++) {
        MPI_Send(&i, 1, MPI_INT, 0, 0, MPI_COMM_SELF);
        MPI_Recv(&count, 1, MPI_INT, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    }
    MPI_T_pvar_read(session, counter, &frames);
    CHECK_EQ(frames, 5);
    /* The library's own messages do not pass through the wrapper. */
    MPI_Bcast(&count, 1, MPI_INT, 0, MPI_COMM_WORLD);
    CHECK_EQ(sends, 5);
    MPI_T_pvar_session_free(&session);
    CHECK_EQ(MPI_T_pvar_read(session, counter, &frames), MPI_T_ERR_INVALID_SESSION);
    MPI_Finalize();
    return MPI_T_finalize();
}

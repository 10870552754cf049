/* A generalized request's callbacks run when the standard says. Each adds its letter to a trace. */
#include <pthread.h>

#include "check.h"

static char trace[16];
static int free_code;

static int query(void *state, MPI_Status *status)
{
    strcat(state, "q");
    status->MPI_TAG = 42;
    return MPI_Status_set_elements(status, MPI_INT, 3);
}

static int release(void *state) { return strcat(state, "f"), free_code; }
static int cancel(void *state, int complete) { return strcat(state, complete ? "C" : "c"), MPI_SUCCESS; }
static void *complete(void *request) { return MPI_Grequest_complete(*(MPI_Request *)request), NULL; }

static MPI_Request begin(void)
{
    MPI_Request request;
    trace[0] = 0;
    MPI_Grequest_start(query, release, cancel, trace, &request);
    return request;
}

int main(void)
{
    MPI_Request request, copy;
    MPI_Status status;
    pthread_t thread;
    int flag, count;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &flag);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);

    request = begin();
    MPI_Test(&request, &flag, &status);
    CHECK(!flag);
    MPI_Cancel(&request);
    MPI_Grequest_complete(request);
    MPI_Cancel(&request);
    MPI_Request_get_status(request, &flag, &status);
    MPI_Wait(&request, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    CHECK(!strcmp(trace, "cCqqf") && status.MPI_TAG == 42 && count == 3 && request == MPI_REQUEST_NULL);

    copy = request = begin();
    MPI_Request_free(&request);
    CHECK(!strcmp(trace, ""));
    MPI_Grequest_complete(copy);
    CHECK(!strcmp(trace, "f"));

    copy = request = begin();
    free_code = MPI_ERR_IO;
    pthread_create(&thread, NULL, complete, &copy);
    CHECK_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_IO);
    pthread_join(thread, NULL);
    return MPI_Finalize();
}

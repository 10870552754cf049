// An error handler may throw, and the exception passes through the library to the caller.
#include <mpi.h>

static void throw_code(MPI_Comm *, int *code, ...) { throw *code; }

int main()
{
    MPI_Errhandler handler;
    int caught = MPI_SUCCESS;
    MPI_Init(nullptr, nullptr);
    MPI_Comm_create_errhandler(throw_code, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    try {
        MPI_Send(&caught, 1, MPI_INT, 0, -5, MPI_COMM_WORLD);
    } catch (int code) {
        MPI_Error_class(code, &caught);
    }
    MPI_Finalize();
    return caught != MPI_ERR_TAG;
}

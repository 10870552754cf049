/* What a program hangs on MPI's objects: attributes, hints, names, error handlers and error codes. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
static int deleted, failure, handled;
static MPI_Comm last_owner;

static int count_deletion(MPI_Comm comm, int keyval, void *value, void *state)
{
    CHECK(value == &deleted && state == &failure && size_of(comm) > 0);
    last_owner = comm, deleted += !failure;
    return failure;
}

static void attributes(void)
{
    int keyval, flag, *value;
    MPI_Comm copy;
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, count_deletion, &keyval, &failure);
    MPI_Comm_set_attr(MPI_COMM_SELF, keyval, &deleted);
    MPI_Comm_dup(MPI_COMM_SELF, &copy);
    MPI_Comm_get_attr(copy, keyval, &value, &flag);
    CHECK(flag && value == &deleted);
    CHECK_CLASS(MPI_Type_set_attr(MPI_INT, keyval, NULL), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_set_attr(WORLD, MPI_TAG_UB, NULL), MPI_ERR_KEYVAL);
    MPI_Comm_free_keyval(&keyval);

    failure = MPI_ERR_IO;
    CHECK_CLASS(MPI_Comm_free(&copy), MPI_ERR_IO);
    CHECK(last_owner == copy);
    failure = MPI_SUCCESS;
    CHECK_EQ(MPI_Comm_free(&copy), MPI_SUCCESS);
    CHECK_EQ(deleted, 1);
    MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &value, &flag);
    CHECK(flag && *value >= 32767);
}

static void hints_and_names(MPI_Info info)
{
    char text[MPI_MAX_OBJECT_NAME];
    int length = 3, flag;
    MPI_Comm comm;
    MPI_Comm_dup_with_info(WORLD, info, &comm);
    MPI_Comm_get_info(comm, &info);
    MPI_Info_get_string(info, "mpi_assert_no_any_tag", &length, text, &flag);
    CHECK(flag && length == sizeof "true" && !strcmp(text, "tr"));
    CHECK_CLASS(MPI_Info_delete(info, "absent"), MPI_ERR_INFO_NOKEY);
    MPI_Info_get(MPI_INFO_ENV, "maxprocs", 9, text, &flag);
    CHECK(flag && atoi(text) == size_of(WORLD));
    MPI_Comm_set_name(comm, " violas  ");
    MPI_Comm_get_name(comm, text, &length);
    CHECK(length == 7 && !strcmp(text, " violas"));
}

static void note_error(MPI_Comm *comm, int *code, ...) { last_owner = *comm, handled = *code; }

static void errors(void)
{
    char text[MPI_MAX_ERROR_STRING];
    int error_class, code, length;
    MPI_Comm parent, child;
    MPI_Errhandler handler, found;
    MPI_Comm_create_errhandler(note_error, &handler);
    MPI_Comm_dup(WORLD, &parent);
    MPI_Comm_set_errhandler(parent, handler);
    MPI_Comm_split(parent, 0, 0, &child);
    MPI_Comm_get_errhandler(child, &found);
    CHECK(found == handler);
    MPI_Errhandler_free(&found);
    MPI_Errhandler_free(&handler);
    CHECK_CLASS(MPI_Comm_remote_size(child, &length), MPI_ERR_COMM);
    CHECK(last_owner == child && class_of(handled) == MPI_ERR_COMM);

    MPI_Add_error_class(&error_class);
    MPI_Add_error_code(error_class, &code);
    MPI_Add_error_string(code, "out of tune");
    CHECK_EQ(MPI_Comm_call_errhandler(parent, code), MPI_SUCCESS);
    MPI_Error_string(handled, text, &length);
    CHECK(class_of(handled) == error_class && !strcmp(text, "out of tune"));
}

int main(int argc, char **argv)
{
    MPI_Info early;
    MPI_Info_create(&early);
    MPI_Info_set(early, "mpi_assert_no_any_tag", "true");
    MPI_Init(&argc, &argv);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    attributes();
    hints_and_names(early);
    errors();
    MPI_Finalize();
    CHECK(deleted == 2 && last_owner == MPI_COMM_SELF);
    return MPI_Info_free(&early);
}

/* Derived datatypes between ranks, their decoding, packing, user operations, and bad arguments. */
#include <stddef.h>

#include "check.h"

#define WORLD MPI_COMM_WORLD

struct record {
    char label;
    double value;
    int index;
};

static MPI_Datatype record_type(void)
{
    MPI_Aint offsets[] = {offsetof(struct record, label), offsetof(struct record, value), offsetof(struct record, index)};
    MPI_Datatype type, members[] = {MPI_CHAR, MPI_DOUBLE, MPI_INT};
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, offsets, members, &type);
    MPI_Type_commit(&type);
    return type;
}

/* Large enough to travel in many pieces, which cut elements in two. */
static void transposition(int left, int right)
{
    enum { SIDE = 301 };
    static int sent[SIDE][SIDE], got[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        sent[i / SIDE][i % SIDE] = i;
    MPI_Datatype column, narrow;
    MPI_Type_vector(SIDE, 1, SIDE, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, sizeof(int), &narrow);
    MPI_Type_free(&column);
    MPI_Type_commit(&narrow);
    MPI_Request request;
    MPI_Irecv(got, SIDE, narrow, left, 0, WORLD, &request);
    MPI_Type_free(&narrow);
    MPI_Send(sent, SIDE * SIDE, MPI_INT, right, 0, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (int i = 0; i < SIDE * SIDE; i++)
        CHECK_EQ(got[i % SIDE][i / SIDE], i);
}

static void records_from_absolute_addresses(int left, int right)
{
    struct record sent[2] = {{'a', 1.5, 7}, {'b', 2.5, 8}}, got[3] = {{0}};
    MPI_Datatype record = record_type(), partial;
    MPI_Aint lb, extent, addresses[2];
    MPI_Type_get_extent(record, &lb, &extent);
    CHECK_EQ(extent, sizeof(struct record));
    MPI_Get_address(&sent[1], &addresses[0]);
    MPI_Get_address(&sent[0].label, &addresses[1]);
    MPI_Type_create_struct(2, (int[]){1, 1}, addresses, (MPI_Datatype[]){record, MPI_CHAR}, &partial);
    MPI_Type_commit(&partial);
    MPI_Status status;
    MPI_Sendrecv(MPI_BOTTOM, 1, partial, right, 1, got, 3, record, left, 1, WORLD, &status);
    CHECK(got[0].value == 2.5 && got[0].index == 8 && got[1].label == 'a' && got[1].index == 0);
    int count;
    MPI_Get_count(&status, record, &count);
    CHECK_EQ(count, MPI_UNDEFINED);
    MPI_Get_elements(&status, record, &count);
    CHECK_EQ(count, 4);
    MPI_Type_free(&partial);
    MPI_Type_free(&record);
}

static void decoding(void)
{
    MPI_Datatype record = record_type(), box, inner, real, again;
    int integers[8], integer_count, address_count, type_count, combiner, size;
    MPI_Type_create_subarray(2, (int[]){5, 6}, (int[]){2, 3}, (int[]){1, 2}, MPI_ORDER_FORTRAN, record, &box);
    MPI_Type_free(&record);
    MPI_Type_get_envelope(box, &integer_count, &address_count, &type_count, &combiner);
    CHECK(integer_count == 8 && address_count == 0 && type_count == 1 && combiner == MPI_COMBINER_SUBARRAY);
    MPI_Type_get_contents(box, 8, 0, 1, integers, NULL, &inner);
    CHECK(!memcmp(integers, (int[]){2, 5, 6, 2, 3, 1, 2, MPI_ORDER_FORTRAN}, sizeof integers));
    MPI_Type_size(inner, &size);
    CHECK_EQ(size, 13);
    MPI_Type_free(&inner);
    MPI_Type_free(&box);

    MPI_Count large[3];
    MPI_Type_vector_c(1LL << 33, 2, 3, MPI_INT, &box);
    MPI_Type_size(box, &size);
    CHECK_EQ(size, MPI_UNDEFINED);
    MPI_Type_get_contents_c(box, 0, 0, 3, 1, NULL, NULL, large, &inner);
    CHECK(large[0] == 1LL << 33 && large[2] == 3 && inner == MPI_INT);
    CHECK_CLASS(MPI_Type_get_envelope(box, &size, &size, &size, &size), MPI_ERR_TYPE);
    MPI_Type_free(&box);

    MPI_Type_create_f90_real(10, MPI_UNDEFINED, &real);
    MPI_Type_create_f90_real(10, MPI_UNDEFINED, &again);
    MPI_Type_size(real, &size);
    CHECK(real == again && size == 8);
    CHECK_CLASS(MPI_Type_free(&real), MPI_ERR_TYPE);
}

static void packing(void)
{
    unsigned char bytes[64];
    long double value = -1.5L, back = 0;
    MPI_Aint at = 0;
    MPI_Pack_external("external32", &value, 1, MPI_LONG_DOUBLE, bytes, sizeof bytes, &at);
    CHECK(at == 16 && bytes[0] == 0xbf && bytes[1] == 0xff && bytes[2] == 0x80 && bytes[3] == 0);
    at = 0;
    MPI_Unpack_external("external32", bytes, 16, &at, &back, 1, MPI_LONG_DOUBLE);
    CHECK(back == value);

    struct { short value; int index; } pairs[2] = {{1, 2}, {3, 4}}, pair;
    int position = 0;
    MPI_Pack(pairs, 2, MPI_SHORT_INT, bytes, sizeof bytes, &position, WORLD);
    CHECK_EQ(position, 12);
    position = 6;
    MPI_Unpack(bytes, 12, &position, &pair, 1, MPI_SHORT_INT, WORLD);
    CHECK(pair.value == 3 && pair.index == 4);
    CHECK_CLASS(MPI_Pack(pairs, 2, MPI_SHORT_INT, bytes, 20, &position, WORLD), MPI_ERR_TRUNCATE);
}

static void first_label_and_sum(void *in, void *inout, int *count, MPI_Datatype *type)
{
    int size;
    MPI_Type_size(*type, &size);
    CHECK_EQ(size, 13);
    struct record *left = in, *right = inout;
    for (int i = 0; i < *count; i++)
        right[i] = (struct record){left[i].label, left[i].value + right[i].value, right[i].index};
}

static void operations(int rank, int size)
{
    MPI_Datatype record = record_type();
    MPI_Op op;
    MPI_Op_create(first_label_and_sum, 0, &op);
    struct record mine[2] = {{'a' + rank, 1, rank}, {'A' + rank, 2, rank}}, all[2];
    MPI_Request request;
    MPI_Iallreduce(mine, all, 2, record, op, WORLD, &request);
    MPI_Op_free(&op);
    MPI_Type_free(&record);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(all[1].label == 'A' && all[1].value == 2 * size && all[1].index == size - 1);

    long double tiny = 0x1p-60L, sum = 1;
    MPI_Reduce_local(&tiny, &sum, 1, MPI_LONG_DOUBLE, MPI_SUM);
    CHECK(sum - 1 == tiny);
    struct { double value; int index; } best[2] = {{rank % 2, rank}, {-rank, rank}};
    MPI_Allreduce(MPI_IN_PLACE, best, 2, MPI_DOUBLE_INT, MPI_MINLOC, WORLD);
    CHECK(best[0].index == 0 && best[1].index == size - 1);
}

static void null_has_a_name(void)
{
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Type_get_name(MPI_DATATYPE_NULL, name, &length);
    CHECK(strcmp(name, "MPI_DATATYPE_NULL") == 0);
}

#ifndef MPI_ABI_VERSION
static void two_byte_reals(void)
{
    unsigned short half = 0x3c00, bfloat = 0x3f80; /* Each is 1, and 2 is 0x4000 in both. */
    MPI_Reduce_local((unsigned short[]){half}, &half, 1, MPIX_C_FLOAT16, MPI_SUM);
    MPI_Reduce_local((unsigned short[]){bfloat}, &bfloat, 1, MPIX_BFLOAT16, MPI_SUM);
    CHECK(half == 0x4000 && bfloat == 0x4000);
}
#endif

static void bad_arguments(void)
{
    MPI_Datatype type = MPI_INT;
    float numbers[2];
    CHECK_CLASS(MPI_Type_free(&type), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Type_contiguous(-1, MPI_INT, &type), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Type_contiguous(1, MPI_DATATYPE_NULL, &type), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Type_indexed(1, NULL, NULL, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_subarray(1, (int[]){4}, (int[]){3}, (int[]){2}, MPI_ORDER_C, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Reduce_local(numbers, numbers + 1, 1, MPI_FLOAT, MPI_BAND), MPI_ERR_OP);
    MPI_Type_contiguous(2, MPI_FLOAT, &type);
    CHECK_CLASS(MPI_Send(numbers, 1, type, 0, 0, WORLD), MPI_ERR_TYPE);
    MPI_Type_free(&type);
}

int main(void)
{
    MPI_Init(NULL, NULL);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    int rank = rank_in(WORLD), size = size_of(WORLD), left = (rank + size - 1) % size, right = (rank + 1) % size;
    transposition(left, right);
    records_from_absolute_addresses(left, right);
    decoding();
    packing();
    operations(rank, size);
    null_has_a_name();
#ifndef MPI_ABI_VERSION
    two_byte_reals();
#endif
    bad_arguments();
    return MPI_Finalize();
}

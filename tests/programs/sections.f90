! use mpi_f08: array sections with gaps in blocking, nonblocking and persistent calls.
program sections
  use mpi_f08
  implicit none
  integer :: me, n, left, right, i, count, e
  integer, asynchronous :: a(6, 4), b(6, 4), expected(6, 4)
  type(MPI_Comm) :: comm
  type(MPI_Request) :: requests(2)
  type(MPI_Status) :: status
  type(MPI_Datatype) :: triple

  call MPI_Init()
  call MPI_Comm_dup(MPI_COMM_WORLD, comm)
  if (comm == MPI_COMM_NULL .or. .not. MPI_SUBARRAYS_SUPPORTED) error stop 'constants'
  call MPI_Comm_rank(comm, me)
  call MPI_Comm_size(comm, n)
  left = modulo(me - 1, n)
  right = modulo(me + 1, n)
  a = reshape([(i + 100 * me, i = 1, 24)], shape(a))

  call reset()
  call MPI_Sendrecv(a(2, :), 4, MPI_INTEGER, right, 0, b(6:3:-1, 2), 4, MPI_INTEGER, left, 0, comm, status)
  call MPI_Get_count(status, MPI_INTEGER, count)
  expected(6:3:-1, 2) = a(2, :) + 100 * (left - me)
  if (any(b /= expected) .or. count /= 4 .or. status%MPI_SOURCE /= left) error stop 'blocking'

  call reset()
  call MPI_Type_contiguous(3, MPI_INTEGER, triple)
  call MPI_Type_commit(triple)
  call MPI_Recv_init(b(1:2, 2:4), 2, triple, left, 1, comm, requests(1))
  call MPI_Start(requests(1))
  call MPI_Isend(a(::2, 1:3), 6_MPI_COUNT_KIND, MPI_INTEGER, right, 1, comm, requests(2))
  call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
  call MPI_Request_free(requests(1))
  expected(1:2, 2:4) = reshape(a(::2, 1:2), [2, 3]) + 100 * (left - me)
  if (any(b /= expected)) error stop 'persistent and nonblocking'

  call reset()
  call MPI_Iallreduce(a(1, :), b(3, :), 4, MPI_INTEGER, MPI_MAX, comm, requests(1))
  call MPI_Wait(requests(1), MPI_STATUS_IGNORE)
  expected(3, :) = a(1, :) + 100 * (n - 1 - me)
  if (any(b /= expected)) error stop 'a nonblocking collective'

  call MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN)
  call MPI_Allreduce_init(MPI_IN_PLACE, b(3, :), 4, MPI_INTEGER, MPI_MAX, comm, MPI_INFO_NULL, requests(1), e)
  if (e /= MPI_ERR_BUFFER) error stop 'a persistent collective refuses gaps'
  call MPI_Finalize()

contains
  subroutine reset()
    b = -1
    expected = -1
  end subroutine
end program

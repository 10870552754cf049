! use mpi: buffers of any type, overloads, and what the module has beyond mpif.h.
program with_module
  use, intrinsic :: iso_c_binding, only: c_ptr, c_f_pointer
  use mpi
  implicit none
  integer :: e, me, n, bytes, placed, ring
  integer(MPI_ADDRESS_KIND) :: address(1)
  real(8), pointer :: block(:)
  real(8), volatile :: value
  character(len=5) :: word
  logical :: periodic(1)
  integer :: dims(1), coords(1)
  type(c_ptr) :: base

  call MPI_Init(e)
  call MPI_Comm_rank(MPI_COMM_WORLD, me, e)
  call MPI_Comm_size(MPI_COMM_WORLD, n, e)
  word = merge('tutti', '     ', me == 0)
  call MPI_Bcast(word, 5, MPI_CHARACTER, 0, MPI_COMM_WORLD, e)
  if (word /= 'tutti') error stop 'a string as a buffer'

  value = me + 0.5d0
  call MPI_Sizeof(value, bytes, e)
  call MPI_Get_address(value, address(1), e)
  call MPI_Type_create_hindexed(1, [bytes], address, MPI_BYTE, placed, e)
  call MPI_Type_commit(placed, e)
  call MPI_Bcast(MPI_BOTTOM, 1, placed, n - 1, MPI_COMM_WORLD, e)
  if (int(2 * value) /= 2 * n - 1) error stop 'MPI_BOTTOM'

  call MPI_Alloc_mem(800_MPI_ADDRESS_KIND, MPI_INFO_NULL, base, e)
  call c_f_pointer(base, block, [100])
  block = 1
  call MPI_Free_mem(block, e)

  call MPI_Cart_create(MPI_COMM_WORLD, 1, [n], [.true.], .false., ring, e)
  call MPI_Cart_get(ring, 1, dims, periodic, coords, e)
  if (.not. periodic(1) .or. coords(1) /= me) error stop 'logicals'
  if (MPI_Comm(ring) == MPI_Comm(MPI_COMM_WORLD)) error stop 'comparing handles'
  call MPI_Finalize(e)
end program

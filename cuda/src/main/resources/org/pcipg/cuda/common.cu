// What the kernels share. Every thread owns what it writes, and none waits for another or adds to another's sum.
// Results therefore do not depend on scheduling, and the tests can run this same source as a loop on the CPU.

#ifdef __CUDACC__
#define KERNEL extern "C" __global__ void
#define DEVICE __device__ __forceinline__
#define WATCH(...)  // where the tests check each access

// NVRTC has no path to cuda_fp16.h, and these are the two instructions that we need of it.
DEVICE float widen(unsigned short bits) {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

DEVICE unsigned short narrow(float value) {
    unsigned short bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}
#endif

#define EACH_LANE _Pragma("unroll") for (int j = 0; j < 8; j++)

constexpr int F32 = 0, F16 = 2, I32 = 10;  // as cudaDataType numbers them
constexpr float LOWEST = -3.402823466e38f;

// Eight columns of a row. That is 16 bytes of halves, the widest load that a thread can make.
struct Eight {
    float lane[8];

    DEVICE Eight(float value = 0) { EACH_LANE lane[j] = value; }

    DEVICE float sum() const {
        return ((lane[0] + lane[1]) + (lane[2] + lane[3])) + ((lane[4] + lane[5]) + (lane[6] + lane[7]));
    }
};

DEVICE Eight operator+(Eight a, Eight b) { EACH_LANE a.lane[j] += b.lane[j]; return a; }
DEVICE Eight operator-(Eight a, Eight b) { EACH_LANE a.lane[j] -= b.lane[j]; return a; }
DEVICE Eight operator*(Eight a, Eight b) { EACH_LANE a.lane[j] *= b.lane[j]; return a; }
DEVICE void operator+=(Eight &a, Eight b) { a = a + b; }
DEVICE Eight exponential(Eight x) { EACH_LANE x.lane[j] = expf(x.lane[j]); return x; }

// x where the gate is positive or NaN, and otherwise 0.
DEVICE Eight gated(Eight x, Eight gate) { EACH_LANE x.lane[j] = gate.lane[j] <= 0 ? 0 : x.lane[j]; return x; }

template <typename T> struct alignas(16) Packed { T lane[8]; };

// A Buffer as Java passes it.
struct Buffer {
    char *data;
    int rows, columns, type, padding;

    template <typename T, int TYPE> DEVICE T *at(long long index, int count, bool writing) const {
        WATCH(this, TYPE, index, count, sizeof(T) / count, alignof(T), writing);
        return (T *) (data + index * (sizeof(T) / count));
    }
};

// A buffer of a known type, read value by value.
template <typename T, int TYPE> struct Values : Buffer {
    DEVICE int size() const { return rows * columns; }
    DEVICE T operator[](int i) const { return *at<T, TYPE>(i, 1, false); }
    DEVICE void set(int i, T value) const { *at<T, TYPE>(i, 1, true) = value; }
};

typedef Values<float, F32> Floats;
typedef Values<int, I32> Ints;

// Rows of floats or halves. All threads take the same branches here. Columns past the last are read as 0.
struct Matrix : Buffer {
    DEVICE long long index(int row, int column) const { return (long long) row * columns + column; }

    DEVICE float get(long long i) const {
        return type == F16 ? widen(*at<unsigned short, F16>(i, 1, false)) : *at<float, F32>(i, 1, false);
    }

    DEVICE void set(long long i, float value) const {
        if (type == F16) *at<unsigned short, F16>(i, 1, true) = narrow(value);
        else *at<float, F32>(i, 1, true) = value;
    }

    DEVICE Eight load(int row, int column) const {
        long long i = index(row, column);
        Eight x;
        if (columns % 8 != 0) {
            EACH_LANE if (column + j < columns) x.lane[j] = get(i + j);
        } else if (type == F16) {
            Packed<unsigned short> packed = *at<Packed<unsigned short>, F16>(i, 8, false);
            EACH_LANE x.lane[j] = widen(packed.lane[j]);
        } else {
            Packed<float> packed = *at<Packed<float>, F32>(i, 8, false);
            EACH_LANE x.lane[j] = packed.lane[j];
        }
        return x;
    }

    DEVICE void store(int row, int column, Eight x, bool adding = false) const {
        long long i = index(row, column);
        if (adding) x += load(row, column);
        if (columns % 8 != 0) {
            EACH_LANE if (column + j < columns) set(i + j, x.lane[j]);
        } else if (type == F16) {
            Packed<unsigned short> packed;
            EACH_LANE packed.lane[j] = narrow(x.lane[j]);
            *at<Packed<unsigned short>, F16>(i, 8, true) = packed;
        } else {
            Packed<float> packed;
            EACH_LANE packed.lane[j] = x.lane[j];
            *at<Packed<float>, F32>(i, 8, true) = packed;
        }
    }
};

DEVICE int thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

// The eight columns of a matrix that fall to this thread. Its row may lie past the last.
struct Cell {
    int row, column;

    DEVICE Cell(Matrix m) {
        int eights = (m.columns + 7) / 8;
        row = thread() / eights;
        column = thread() % eights * 8;
    }
};

DEVICE float dot(Matrix a, int a_row, Matrix b, int b_row) {
    Eight sum;
    for (int column = 0; column < a.columns; column += 8) sum += a.load(a_row, column) * b.load(b_row, column);
    return sum.sum();
}

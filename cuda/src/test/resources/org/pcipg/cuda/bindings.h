// For ToolkitTest: which C types each Java type may stand for when JNA passes it.
#include <string_view>
#include <type_traits>

// A function's name after the header's macros, which add its version.
#define QUOTE(name) std::string_view(#name)
#define NAME(name) QUOTE(name)

template <typename C> using Target = std::remove_cv_t<std::remove_pointer_t<C>>;

template <typename C, int BYTES> constexpr bool whole() {
    if constexpr (std::is_integral_v<C> || std::is_enum_v<C> || std::is_pointer_v<C>) return sizeof(C) == BYTES;
    else return false;
}

#define JAVA(name, ...) struct name { template <typename C> static constexpr bool fits = (__VA_ARGS__); };
#define ARRAY(name, ...) JAVA(name, std::is_pointer_v<C> && (__VA_ARGS__))

JAVA(int_, whole<C, 4>())
JAVA(long_, whole<C, 8>())
JAVA(Pointer_, std::is_pointer_v<C>)
JAVA(String_, std::is_same_v<C, const char *>)
ARRAY(Strings_, std::is_same_v<Target<C>, const char *>)
ARRAY(Pointers_, std::is_pointer_v<Target<C>>)
ARRAY(ints_, whole<Target<C>, 4>())
ARRAY(longs_, whole<Target<C>, 8>())
ARRAY(bytes_, whole<Target<C>, 1>() || std::is_void_v<Target<C>>)
ARRAY(floats_, std::is_void_v<Target<C>>)

// For C++ the header adds an inline cublasGemmEx with another compute type. This picks the one that is exported.
#define C_GEMM (cublasStatus_t (*)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void *, \
    const void *, cudaDataType, int, const void *, cudaDataType, int, const void *, void *, cudaDataType, int, \
    cublasComputeType_t, cublasGemmAlgo_t)) cublasGemmEx

template <typename Result, typename... Parameters> struct Java {
    template <typename R, typename... P> static constexpr bool calls(R (*)(P...)) {
        return Result::template fits<R> && (Parameters::template fits<P> && ...);
    }
};

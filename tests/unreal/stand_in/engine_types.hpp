// As much of Unreal's C++ interface as the generated header uses.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#define UENUM(...)
#define USTRUCT(...)
#define UCLASS(...)
#define UFUNCTION(...)
#define UPROPERTY(...)
#define GENERATED_BODY()
#define TEXT(text) u##text
// Some of the names that the engine and the platform take.
#define PI 3.14159
#define IN
#define ERROR 0

using uint8 = std::uint8_t;
using int32 = std::int32_t;
using int64 = std::int64_t;

struct FName {};
struct FString {};
struct FSoftObjectPath {};
struct FTableRowBase {};
struct UBlueprintFunctionLibrary {};

template <class Key, class Value>
struct TMap {};

template <class Object>
struct TSoftObjectPtr {};

template <class Item>
struct TArray {
    std::vector<Item> items;
};

struct FVector {
    static const FVector ZeroVector;
};
inline const FVector FVector::ZeroVector;

struct FVector2D {
    static const FVector2D ZeroVector;
};
inline const FVector2D FVector2D::ZeroVector;

struct UDataTable {
    std::vector<const FTableRowBase*> rows;

    template <class Row, class Visit>
    void ForeachRow(const char16_t*, Visit visit) const {
        for (const FTableRowBase* row : rows)
            visit(FName(), *static_cast<const Row*>(row));
    }
};

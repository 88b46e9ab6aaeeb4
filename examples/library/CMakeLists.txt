cmake_minimum_required(VERSION 3.16)
project(upsolve_example LANGUAGES CXX)

find_package(upsolve 0.1 REQUIRED)

add_executable(example example.cpp)
target_link_libraries(example PRIVATE upsolve::upsolve)

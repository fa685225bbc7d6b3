"""Accuracy, speed and memory of the linker. Run: python -m benchmarks.linker"""
